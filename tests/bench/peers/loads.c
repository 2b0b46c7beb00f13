/* The bounce and swarm loads in plain C on whole numbers, which is as quick as they can be.
 * Takes a load, a count and frames. Prints the seconds, and then every object's values. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { ROWS = 24, COLUMNS = 128, PLATFORM = 1, WALL = 2 };

typedef struct {
  long x, y, vy, dir, speed, strength, can_jump, timer, period;
} Thing;

static char cells[ROWS][COLUMNS];

static long fall(const Thing *o) {
  long v = o->vy + 1;
  return v > 10 ? 10 : v < -o->strength ? -o->strength : v;
}

static void bounce(Thing *o) {
  o->x += o->dir * o->speed;
  o->y += o->vy = fall(o);
  if (o->x > 300)
    o->dir = -1;
  if (o->x < 0)
    o->dir = 1;
  if (o->y >= 100)
    o->y = 100, o->vy = -o->strength;
}

static int blocked(long c0, long c1, long r0, long r1, int least) {
  for (long r = r0; r <= r1; r++)
    for (long c = c0; c <= c1; c++)
      if (r >= 0 && r < ROWS && c >= 0 && c < COLUMNS && cells[r][c] >= least)
        return 1;
  return 0;
}

static void swarm(Thing *o) {
  long x = o->x, y = o->y, dx = o->dir * o->speed, dy = o->vy;
  long r0 = y >> 3, r1 = (y + 15) >> 3, wall = 0;
  o->can_jump = 0;
  for (long c = (x + 23) >> 3; c <= (x + dx + 15) >> 3; c++)
    if (blocked(c, c, r0, r1, WALL))
      dx = c * 8 - x - 16, wall = 1;
  for (long c = (x >> 3) - 1; c >= (x + dx) >> 3; c--)
    if (blocked(c, c, r0, r1, WALL))
      dx = c * 8 + 8 - x, wall = 1;
  x += dx;
  for (long r = (y + 23) >> 3; r <= (y + dy + 15) >> 3; r++)
    if (blocked(x >> 3, (x + 15) >> 3, r, r, PLATFORM))
      dy = r * 8 - y - 16, o->can_jump = 1;
  for (long r = (y >> 3) - 1; r >= (y + dy) >> 3; r--)
    if (blocked(x >> 3, (x + 15) >> 3, r, r, WALL))
      dy = r * 8 + 8 - y;
  o->x = x, o->y = y + dy;
  if (wall)
    o->dir = -o->dir;
  if (++o->timer >= o->period && o->can_jump)
    o->vy = -o->strength, o->can_jump = o->timer = 0;
  o->vy = fall(o);
}

static void paint_room(void) {
  for (int r = 0; r < ROWS; r++)
    for (int c = 0; c < COLUMNS; c++) {
      int k = c % 32, first = r == 17 ? 8 : r == 15 ? 14 : r == 13 ? 20 : 99;
      cells[r][c] = c == 0 || c == COLUMNS - 1 ? WALL : r == 19 || (k >= first && k < first + 4);
    }
}

int main(int argc, char **argv) {
  if (argc != 4)
    return 2;
  int is_bounce = !strcmp(argv[1], "bounce");
  long count = strtol(argv[2], NULL, 10), frames = strtol(argv[3], NULL, 10);
  paint_room();
  Thing *all = calloc((size_t)count, sizeof *all);
  for (long i = 0; i < count; i++)
    all[i] = is_bounce ? (Thing){i * 37 % 300, 0, 0, 1, 1 + i % 3, 5 + i % 5}
                       : (Thing){8 + i * 37 % 990, 100, 0, 1, 1 + i % 3, 7, .period = 10 + i % 23};
  clock_t start = clock();
  for (long f = 0; f < frames; f++)
    for (long i = 0; i < count; i++)
      is_bounce ? bounce(&all[i]) : swarm(&all[i]);
  printf("%f\n", (double)(clock() - start) / CLOCKS_PER_SEC);
  for (const Thing *o = all; o < all + count; o++)
    printf(is_bounce ? "%ld,%ld,%ld,%ld\n" : "%ld,%ld,%ld,%ld,%ld,%ld\n", o->x, o->y, o->vy, o->dir,
           o->can_jump, o->timer);
  free(all);
  return 0;
}
