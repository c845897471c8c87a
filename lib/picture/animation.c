/* SPDX-License-Identifier: MIT */
/*
 * The animation is SMIL, which runs inside <img>. Each animated element holds its own timeline, as
 * long as the whole loop, so there is no id or style that could clash with another picture's. The
 * plain attributes are those of the last position, for viewers that do not animate.
 *
 * A sprite is one piece or arrow, from when it appears to when it is captured or promoted. It is
 * followed by replaying the game, which needs no memory. A board bounds the number of sprites, so
 * the time is linear in the turns.
 */
#include "game/game.h"
#include "picture/picture.h"

/* Times are in ticks. Turn n begins at second n, and the start is shown before the first. */
enum {
    TICKS_PER_TURN = 10, /* a second */
    TICKS_TO_GLIDE = 3,
    TICKS_TO_FADE = 1,
    TICKS_TO_NEAR = TICKS_TO_GLIDE - TICKS_TO_FADE, /* a fade from here ends with the glide */
    TICKS_TO_REST = 30                              /* after the last turn */
};

typedef struct film {
    const amzi_canvas *canvas;
    const amz_game *game;
    int64_t end;  /* of the loop */
    int decimals; /* enough to tell ticks apart as fractions of the loop */
} film;

/* The game after some of its turns. */
typedef struct film_frame {
    amzi_position position;
    size_t turns;
    amz_move last;
} film_frame;

typedef struct sprite {
    film_frame frame; /* how far it has been followed */
    unsigned piece, square;
    unsigned shot_from;     /* for an arrow that has yet to fly; else AMZ_SQUARE_NONE */
    int64_t enters, leaves; /* when its fades begin: 0 and the film's end if there are none */
} sprite;

typedef struct sprite_glide {
    int64_t start;
    unsigned from, to;
} sprite_glide;

static int64_t tick_of_turn(size_t turn)
{
    return (int64_t)turn * TICKS_PER_TURN;
}

static film_frame first_frame(const amz_game *game)
{
    film_frame frame = {game->position, 0, AMZ_MOVE_NONE};
    for (size_t turn = game->length; turn > 0; turn--)
        amzi_undo(&frame.position, &game->history[turn - 1]);
    return frame;
}

/* Returns false if the frame is the last. */
static bool advance_frame(const film *movie, film_frame *frame)
{
    if (frame->turns == movie->game->length)
        return false;
    amzi_step step;
    frame->last = movie->game->history[frame->turns++].move;
    amzi_apply_or_pass(&frame->position, frame->last, &step);
    return true;
}

/* Moves or ends a sprite by the turn that led to its frame. */
static void follow_turn(sprite *actor)
{
    const amzi_position *position = &actor->frame.position;
    unsigned from = amzi_from(actor->frame.last), to = amzi_to(actor->frame.last);
    int64_t start = tick_of_turn(actor->frame.turns);
    if (actor->square == from) {
        actor->square = to;
        if (amzi_piece_at(position, to) != actor->piece) /* promoted */
            actor->leaves = start + TICKS_TO_GLIDE;
    } else if (amzi_piece_at(position, actor->square) != actor->piece) {
        bool captured = amzi_owner(actor->piece) == amzi_side(position);
        if (captured)
            actor->leaves = start + TICKS_TO_NEAR;
        else /* a rook that castles, to the square that the King crossed */
            actor->square = (from + to) / 2;
    }
}

/* Follows a sprite to the end of its next glide. Returns false if it has no more. */
static bool next_glide(const film *movie, sprite *actor, sprite_glide *glide)
{
    if (actor->shot_from != AMZ_SQUARE_NONE) {
        glide->start = actor->enters;
        glide->from = actor->shot_from;
        glide->to = actor->square;
        actor->shot_from = AMZ_SQUARE_NONE;
        return true;
    }
    glide->from = actor->square;
    while (actor->leaves == movie->end && advance_frame(movie, &actor->frame)) {
        if (actor->frame.last != AMZ_MOVE_PASS)
            follow_turn(actor);
        if (actor->square != glide->from) {
            glide->start = tick_of_turn(actor->frame.turns);
            glide->to = actor->square;
            return true;
        }
    }
    return false;
}

/* Adds the start and end of a change to a list of keyTimes. */
static void put_key_times(const film *movie, int64_t start, int ticks)
{
    amzi_text *text = movie->canvas->text;
    amzi_put_quotient(text, start, movie->end, movie->decimals);
    amzi_put_char(text, ';');
    amzi_put_quotient(text, start + ticks, movie->end, movie->decimals);
    amzi_put_char(text, ';');
}

/* Ends the list of keyTimes, and the element. */
static void close_timeline(const film *movie)
{
    amzi_put_format(movie->canvas->text, "1\" dur=\"%ds\" repeatCount=\"indefinite\"/>",
                    (int)(movie->end / TICKS_PER_TURN));
}

/* Ends the start tag of a group, which then fades in and out at these times. */
static void put_presence(const film *movie, int64_t enters, int64_t leaves)
{
    amzi_text *text = movie->canvas->text;
    bool fades_in = enters > 0, fades_out = leaves < movie->end;
    amzi_put(text, fades_out ? " opacity=\"0\">" : ">");
    if (!fades_in && !fades_out)
        return;
    amzi_put_format(text, "<animate attributeName=\"opacity\" values=\"%s;%s\" keyTimes=\"0;",
                    fades_in ? "0;0;1" : "1", fades_out ? "1;0;0" : "1");
    if (fades_in)
        put_key_times(movie, enters, TICKS_TO_FADE);
    if (fades_out)
        put_key_times(movie, leaves, TICKS_TO_FADE);
    close_timeline(movie);
}

static void put_corner(const amzi_canvas *canvas, unsigned square, const char *after)
{
    amzi_point at = amzi_corner_of(canvas, square);
    amzi_put_format(canvas->text, "%d %d%s", at.x, at.y, after);
}

static void put_glides(const film *movie, const sprite *actor)
{
    const amzi_canvas *canvas = movie->canvas;
    sprite_glide glide;
    sprite followed = *actor;
    amzi_put(canvas->text,
             "<animateTransform attributeName=\"transform\" type=\"translate\" values=\"");
    put_corner(canvas, actor->shot_from != AMZ_SQUARE_NONE ? actor->shot_from : actor->square, ";");
    while (next_glide(movie, &followed, &glide)) {
        put_corner(canvas, glide.from, ";");
        put_corner(canvas, glide.to, ";");
    }
    put_corner(canvas, followed.square, "\" keyTimes=\"0;");
    followed = *actor;
    while (next_glide(movie, &followed, &glide))
        put_key_times(movie, glide.start, TICKS_TO_GLIDE);
    close_timeline(movie);
}

/* Draws what stands on a square of this frame, for the rest of the film. */
static void draw_sprite(const film *movie, const film_frame *frame, unsigned square,
                        unsigned shot_from)
{
    int64_t enters = frame->turns > 0 ? tick_of_turn(frame->turns) + TICKS_TO_GLIDE : 0;
    const sprite actor = {
        *frame, amzi_piece_at(&frame->position, square), square, shot_from, enters, movie->end};
    sprite at_end = actor;
    sprite_glide glide;
    bool glides = false;
    while (next_glide(movie, &at_end, &glide))
        glides = true;

    amzi_put(movie->canvas->text, "<g transform=\"translate(");
    put_corner(movie->canvas, at_end.square, ")\"");
    put_presence(movie, enters, at_end.leaves);
    if (glides)
        put_glides(movie, &actor);
    amzi_write_piece_shape(movie->canvas->text, actor.piece);
    amzi_put(movie->canvas->text, "</g>\n");
}

static void draw_sprites(const film *movie, film_frame frame)
{
    for (unsigned square = 0; square < AMZI_SQUARE_RANGE; square++)
        if (amzi_piece_at(&frame.position, square) != AMZ_EMPTY)
            draw_sprite(movie, &frame, square, AMZ_SQUARE_NONE);
    while (advance_frame(movie, &frame)) {
        if (frame.last == AMZ_MOVE_PASS)
            continue;
        if (!amzi_is_chess(&frame.position))
            draw_sprite(movie, &frame, amzi_extra(frame.last), amzi_to(frame.last));
        else if (amzi_extra(frame.last)) /* a promotion */
            draw_sprite(movie, &frame, amzi_to(frame.last), AMZ_SQUARE_NONE);
    }
}

/* Opens a group that is seen from the end of a turn's glide until the next turn begins. */
static void open_turn_group(const film *movie, size_t turn)
{
    amzi_put(movie->canvas->text, "<g");
    put_presence(movie, turn > 0 ? tick_of_turn(turn) + TICKS_TO_NEAR : 0,
                 turn < movie->game->length ? tick_of_turn(turn + 1) : movie->end);
}

static void draw_underlays(const film *movie, film_frame frame)
{
    do {
        open_turn_group(movie, frame.turns);
        amzi_draw_underlay(movie->canvas, &frame.position, frame.last,
                           frame.turns == movie->game->length);
        amzi_put(movie->canvas->text, "</g>\n");
    } while (advance_frame(movie, &frame));
}

size_t amz_game_animated_svg(const amz_game *game, const amz_picture *picture, char *text,
                             size_t size)
{
    if (!game || game->length == 0)
        return amz_game_svg(game, picture, text, size);
    amzi_text out = amzi_text_into(text, size);
    const amzi_canvas canvas = amzi_canvas_for(&out, &game->position, picture);
    film movie = {&canvas, game, tick_of_turn(game->length + 1) + TICKS_TO_REST, 1};
    for (int64_t rest = movie.end; rest > 0; rest /= 10)
        movie.decimals++;
    const film_frame start = first_frame(game);

    amzi_open_board(&canvas);
    draw_underlays(&movie, start);
    draw_sprites(&movie, start);
    open_turn_group(&movie, game->length);
    amzi_draw_overlay(&canvas, &game->position);
    amzi_put(&out, "</g>\n");
    amzi_close_board(&canvas);
    return amzi_text_end(&out);
}
