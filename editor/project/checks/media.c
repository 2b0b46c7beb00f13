#include <glib/gi18n.h>

#include "editor/project/checks/checking.h"
#include "editor/project/song.h"
#include "runtime/core/sound/file.h"
#include "runtime/core/sound/notes.h"

static void check_picture(const JwAsset *asset, GArray *problems) {
  JwPicture *picture = asset->picture;
  if (picture->is_held_back) /* An undone edit may have left it so. */
    picture->is_held_back = FALSE;
  if (MAX(picture->width, picture->height) > JW_MAX_PICTURE_SIDE)
    jw_problems_add(problems, JW_WARNING, jw_asset_place(asset),
                    _("The picture of “%s” is past the limit of %d pixels a side, so a plain box "
                      "shows. Choose a smaller one."),
                    asset->name, JW_MAX_PICTURE_SIDE);
  else if (!jw_picture_pixels(picture))
    jw_problems_add(
        problems, JW_WARNING, jw_asset_place(asset),
        _("The picture of “%s” is damaged or is not a PNG, so a plain box shows. Choose "
          "the picture again."),
        asset->name);
}

const JwAsset *jw_project_past_pixel_limit(const JwProject *project) {
  gint64 pixels = 0;
  JW_EACH_ASSET (asset, project) {
    int least = asset->kind == JW_ASSET_TILE ? project->tile_size : 0;
    if (asset->picture)
      pixels += (gint64)CLAMP(asset->picture->width, least, JW_MAX_PICTURE_SIDE) *
                CLAMP(asset->picture->height, least, JW_MAX_PICTURE_SIDE);
    if (pixels > JW_MAX_GAME_PIXELS)
      return asset;
  }
  return NULL;
}

void jw_project_hold_pictures_back(JwProject *project) {
  const JwAsset *past = jw_project_past_pixel_limit(project);
  bool is_past = false;
  JW_EACH_ASSET (asset, project) {
    is_past |= asset == past;
    /* One that has been shown is left alone, as the steps of the history share it. */
    JwPicture *picture = asset->picture;
    if (picture && picture->base64 && !picture->decoded && picture->is_held_back != is_past)
      picture->is_held_back = is_past;
  }
}

/* Past the limit no picture is unpacked. */
static void check_pictures(const JwProject *project, GArray *problems) {
  const JwAsset *past = jw_project_past_pixel_limit(project);
  if (past)
    jw_problems_add(problems, JW_ERROR, jw_asset_place(past),
                    _("With “%s” the game's pictures pass the limit of %d pixels in all. Use "
                      "smaller ones."),
                    past->name, JW_MAX_GAME_PIXELS);
  else
    JW_EACH_ASSET (asset, project)
      if (asset->picture)
        check_picture(asset, problems);
}

static void check_animation(const JwCheck *check, const JwPartSite *site, int frame_count) {
  const JwSetting *setting = jw_form_setting(site->part->form, "frames");
  g_autofree char *text = jw_part_text(site->part, "frames"), *user = jw_site_describe(site);
  g_auto(GStrv) frames = jw_setting_items(setting, text);
  gint64 last = 0, steps = *frames ? g_strv_length(frames) : (guint)frame_count;
  for (char **frame = frames; *frame; frame++)
    last = MAX(last, g_ascii_strtoll(*frame, NULL, 10));
  if (last > frame_count)
    jw_problems_add(check->problems, JW_WARNING, jw_site_place(site),
                    _("%s shows frame %d, but the picture ends at frame %d. Choose another frame, "
                      "or correct the size of the frames."),
                    user, (int)MIN(last, G_MAXINT), frame_count);
  JW_EACH_POINTER (const JwPart, cue, site->part->children)
    if (jw_part_word(cue, "step") > steps)
      jw_problems_add(check->problems, JW_SLIP,
                      jw_site_place(&(JwPartSite){cue, cue->name, site->part, site->asset}),
                      _("%s ends at step %d, so its event “%s” never happens. Choose an earlier "
                        "step."),
                      user, (int)steps, cue->name);
}

static void check_sprite(const JwCheck *check, const JwAsset *sprite) {
  int width = 0, height = 0;
  if (!jw_sprite_frame_size(sprite, &width, &height))
    return;
  int frame_count = (sprite->picture->width / width) * (sprite->picture->height / height);
  JW_EACH_POINTER (const JwPart, animation, sprite->part->children)
    check_animation(check, &(JwPartSite){animation, animation->name, sprite->part, sprite},
                    frame_count);
}

/* An Ogg file's checksums are too slow to add up after every edit. */
static const char *sound_fault(JwData *data) {
  if (!data->is_checked) {
    gsize size = 0;
    const guint8 *bytes = data->bytes ? g_bytes_get_data(data->bytes, &size) : NULL;
    JwSoundFile file;
    data->fault = bytes ? jw_sound_file_check(&file, (JwBlob){bytes, (uint32_t)size})
                        : _("is damaged, so it is silent. Choose the file again.");
    data->is_checked = TRUE;
  }
  return data->fault;
}

static void check_track(const JwCheck *check, const JwPartSite *site, guint number) {
  enum { LETTERS_SHOWN = 12 };
  g_autofree char *text = jw_part_text(site->part, "notes");
  JwNotes notes = jw_notes_start((JwText){text, (uint32_t)strlen(text)},
                                 jw_part_word(site->part, "wave") == JW_WAVE_DRUMS);
  jw_notes_measure(&notes);
  const char *order_fault = jw_track_order_fault(site->parent, site->part);
  if (number == JW_MAX_TRACKS + 1)
    jw_problems_add(check->problems, JW_WARNING, jw_site_place(site),
                    _("The sound “%s” has more than the limit of %d tracks, so the rest are "
                      "silent. Remove some."),
                    site->asset->name, JW_MAX_TRACKS);
  else if (notes.fault && notes.at < strlen(text))
    jw_problems_add(check->problems, JW_WARNING, jw_site_place(site),
                    _("Track %u of the sound “%s” is silent. At “%.*s”: %s"), number,
                    site->asset->name, LETTERS_SHOWN, text + notes.at, _(notes.fault));
  else if (notes.fault)
    jw_problems_add(check->problems, JW_WARNING, jw_site_place(site),
                    _("Track %u of the sound “%s” is silent. At its end: %s"), number,
                    site->asset->name, _(notes.fault));
  else if (order_fault)
    jw_problems_add(check->problems, JW_WARNING, jw_site_place(site),
                    _("Track %u of the sound “%s” is silent. %s"), number, site->asset->name,
                    _(order_fault));
}

static void check_sound(const JwCheck *check, const JwAsset *sound) {
  const JwPart *part = sound->part;
  const char *fault = part->data ? sound_fault(part->data) : NULL;
  if (fault)
    jw_problems_add(check->problems, JW_WARNING, jw_asset_place(sound), _("The sound “%s” %s"),
                    sound->name, _(fault));
  for (guint i = 0; !part->data && i < MIN(part->children->len, JW_MAX_TRACKS + 1); i++)
    check_track(check, &(JwPartSite){part->children->pdata[i], NULL, part, sound}, i + 1);
}

void jw_check_media(const JwCheck *check) {
  check_pictures(check->project, check->problems);
  JW_EACH_POINTER (const JwAsset, sprite, check->project->assets[JW_ASSET_SPRITE])
    check_sprite(check, sprite);
  JW_EACH_POINTER (const JwAsset, sound, check->project->assets[JW_ASSET_SOUND])
    check_sound(check, sound);
}
