#include "editor/ui/help/page-view.h"

#include "editor/help/manual.h"

/* Every cell is a widget, and a page of more than this would be slow to show whole. */
enum { MOST_CELLS = 500, CHAPTER_LEVEL = 2, INDENT = 22, WIDTH = 800 };
/* A shorter cell is kept on one line. */
enum { SHORT_CELL = 14 };

struct _JwPageView {
  AdwBin parent;
  GtkScrolledWindow *scroller;
  GtkWidget *column;
  GtkWidget *wanted; /* To bring to the top, once it has a place. */
};

G_DEFINE_FINAL_TYPE(JwPageView, jw_page_view, ADW_TYPE_BIN)

static guint followed_signal;

static gboolean on_link(JwPageView *self, const char *address, GtkWidget *label) {
  if (strstr(address, "://"))
    return FALSE;
  /* The label and its address go with the page, while it is still handling the click. */
  g_idle_add_once(g_object_unref, g_object_ref(label));
  g_signal_emit(self, followed_signal, 0, address);
  return TRUE;
}

static GtkWidget *text_new(JwPageView *self, const char *markup, const char *css_class) {
  GtkWidget *label = jw_paragraph_new("", css_class);
  gtk_label_set_markup(GTK_LABEL(label), markup);
  gtk_label_set_yalign(GTK_LABEL(label), 0);
  JW_CONNECT(label, "activate-link", on_link, self);
  return label;
}

static GtkWidget *item_new(JwPageView *self, const JwPageBlock *block) {
  GtkWidget *bullet = g_object_new(GTK_TYPE_LABEL, "label", block->mark, "width-request", INDENT,
                                   "xalign", 0.0, "yalign", 0.0, NULL);
  GtkWidget *box = g_object_new(GTK_TYPE_BOX, "margin-start", (block->level - 1) * INDENT, NULL);
  gtk_widget_add_css_class(box, "manual-item");
  gtk_box_append(GTK_BOX(box), bullet);
  gtk_box_append(GTK_BOX(box), text_new(self, block->cells->pdata[0], NULL));
  return box;
}

static GtkWidget *code_new(JwPageView *self, const JwPageBlock *block) {
  GtkWidget *label = text_new(self, block->cells->pdata[0], "manual-code");
  g_object_set(label, "selectable", TRUE, "margin-start", block->level * INDENT, NULL);
  return label;
}

static GtkWidget *picture_new(const JwPageBlock *block) {
  g_autoptr(GBytes) bytes = jw_manual_picture(block->mark);
  g_autoptr(GdkTexture) texture = bytes ? gdk_texture_new_from_bytes(bytes, NULL) : NULL;
  GtkWidget *picture = g_object_new(GTK_TYPE_PICTURE, "paintable", texture, "alternative-text",
                                    block->words->str, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
  gtk_widget_add_css_class(picture, "manual-picture");
  jw_set_label(picture, block->words->str);
  int width = texture ? gdk_texture_get_width(texture) : 0;
  return g_object_new(ADW_TYPE_CLAMP, "child", picture, "maximum-size", width,
                      "tightening-threshold", width, NULL);
}

static GtkWidget *table_new(JwPageView *self, const JwPageBlock *block) {
  GtkWidget *grid = gtk_grid_new();
  gtk_widget_add_css_class(grid, "manual-table");
  for (int i = 0; i < (int)block->cells->len; i++) {
    GtkWidget *cell = text_new(self, block->cells->pdata[i], i < block->level ? "heading" : NULL);
    int letters = (int)g_utf8_strlen(gtk_label_get_text(GTK_LABEL(cell)), -1);
    g_object_set(cell, "wrap", letters > SHORT_CELL, "width-chars",
                 letters > SHORT_CELL ? SHORT_CELL : -1, "hexpand", (i + 1) % block->level == 0,
                 NULL);
    gtk_grid_attach(GTK_GRID(grid), cell, i % block->level, i / block->level, 1, 1);
  }
  return grid;
}

static GtkWidget *block_new(JwPageView *self, const JwPageBlock *block) {
  static const char *const titles[] = {"title-1", "title-2", "title-4"};
  switch (block->kind) {
  case JW_BLOCK_HEADING:
    return text_new(self, block->cells->pdata[0], titles[MIN(block->level, 3) - 1]);
  case JW_BLOCK_CODE:
    return code_new(self, block);
  case JW_BLOCK_PICTURE:
    return picture_new(block);
  case JW_BLOCK_TABLE:
    return table_new(self, block);
  default:
    return block->level ? item_new(self, block) : text_new(self, block->cells->pdata[0], NULL);
  }
}

static bool starts_chapter(const JwPageBlock *block) {
  return block->kind == JW_BLOCK_HEADING && block->level == CHAPTER_LEVEL;
}

static bool is_long(const JwManualPage *page) {
  guint cells = 0;
  JW_EACH (const JwPageBlock, block, page->blocks)
    cells += block->cells->len;
  return cells > MOST_CELLS;
}

static GtkWidget *chapters_new(JwPageView *self, const JwManualPage *page) {
  g_autoptr(GString) links = g_string_new(NULL);
  JW_EACH (const JwPageBlock, block, page->blocks)
    if (starts_chapter(block))
      g_string_append_printf(links, "%s<a href=\"%s#%s\">%s</a>", links->len ? "  ·  " : "",
                             page->name, block->mark, (char *)block->cells->pdata[0]);
  return text_new(self, links->str, "manual-chapters");
}

/* From 1. What comes before the first counts with it. */
static int chapter_of(const JwManualPage *page, int block) {
  int chapter = 0;
  for (int i = 0; i <= block; i++)
    chapter += starts_chapter(jw_page_block(page, (guint)i));
  return MAX(chapter, 1);
}

static void fill(JwPageView *self, const JwManualPage *page, int wanted) {
  int shown = is_long(page) ? chapter_of(page, wanted) : 0, chapter = 0;
  for (int i = 0; i < (int)page->blocks->len; i++) {
    const JwPageBlock *block = jw_page_block(page, (guint)i);
    chapter += starts_chapter(block);
    if (shown && chapter && chapter != shown)
      continue;
    bool has_links = shown && starts_chapter(block);
    GtkWidget *links = has_links ? chapters_new(self, page) : NULL;
    GtkWidget *widget = block_new(self, block);
    if (links)
      gtk_box_append(GTK_BOX(self->column), links);
    gtk_box_append(GTK_BOX(self->column), widget);
    if (i == wanted && i)
      self->wanted = links ? links : widget;
  }
}

static gboolean scroll_to_wanted(GtkWidget *column, GdkFrameClock *clock, gpointer view) {
  JwPageView *self = view;
  graphene_rect_t bounds;
  if (!gtk_widget_get_height(self->wanted))
    return G_SOURCE_CONTINUE;
  if (gtk_widget_compute_bounds(self->wanted, column, &bounds))
    gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scroller), bounds.origin.y);
  return G_SOURCE_REMOVE;
}

void jw_page_view_show(JwPageView *self, const JwManualPage *page, int block,
                       const JwManualPage *next) {
  self->wanted = NULL;
  self->column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 12);
  gtk_widget_add_css_class(self->column, "manual-page");
  fill(self, page, block);
  if (next) {
    g_autofree char *words = g_strdup_printf(_("Next: %s"), jw_page_title(next));
    g_autofree char *link = g_markup_printf_escaped("<a href=\"%s\">%s</a>", next->name, words);
    gtk_box_append(GTK_BOX(self->column), text_new(self, link, "title-4"));
  }
  GtkWidget *clamp = g_object_new(ADW_TYPE_CLAMP, "child", self->column, "maximum-size", WIDTH,
                                  "tightening-threshold", WIDTH, NULL);
  /* Pictures can shrink to nothing, so the page must be given the height that it would like. */
  GtkWidget *viewport =
      g_object_new(GTK_TYPE_VIEWPORT, "child", clamp, "vscroll-policy", GTK_SCROLL_NATURAL, NULL);
  gtk_scrolled_window_set_child(self->scroller, viewport);
  gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scroller), 0);
  if (self->wanted)
    gtk_widget_add_tick_callback(self->column, scroll_to_wanted, self, NULL);
}

static gboolean jw_page_view_grab_focus(GtkWidget *widget) {
  return gtk_widget_grab_focus(GTK_WIDGET(JW_PAGE_VIEW(widget)->scroller));
}

static void jw_page_view_class_init(JwPageViewClass *klass) {
  GTK_WIDGET_CLASS(klass)->grab_focus = jw_page_view_grab_focus;
  followed_signal = g_signal_new("followed", JW_TYPE_PAGE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void jw_page_view_init(JwPageView *self) {
  self->scroller = GTK_SCROLLED_WINDOW(gtk_scrolled_window_new());
  jw_set_label(self->scroller, _("Page"));
  adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->scroller));
}
