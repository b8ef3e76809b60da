#include "render/image/movie.h"

#include "base/memory.h"
#include "base/number.h"
#include "render/image/framing.h"
#include "render/image/gif.h"
#include "render/image/page.h"

#include <stdlib.h>

struct Movie {
    ImageSurface surface;
    Gif *gif;
    bool begun;
    double spacing; /* s */
    Bounds whole;   /* m. It only grows, so that the view of an open world does not shake */
};

bool movie_check(ImageSpec spec, double seconds, const char *to_shorten, Error *error)
{
    if (spec.width > MOST_MOVIE_SIDE || spec.height > MOST_MOVIE_SIDE)
        return error_set(error, "a movie is at most %d pixels each way, not %dx%d; lower --pixels",
                         MOST_MOVIE_SIDE, spec.width, spec.height);
    if (seconds > MOST_MOVIE_SECONDS + 0.5 / MOVIE_FRAMES_A_SECOND)
        return error_set(error, "the movie would play for %s s, past the limit of %d s; %s",
                         number_short(seconds, 5).text, MOST_MOVIE_SECONDS, to_shorten);
    return true;
}

Movie *movie_open(ImageSpec spec, double spacing, FILE *out)
{
    Movie *movie = memory_zeroed(1, sizeof *movie);
    movie->surface = surface_open(spec, NULL);
    movie->gif = gif_open(out, spec.width, spec.height);
    movie->spacing = spacing;
    return movie;
}

void movie_add(Movie *movie, const Picture *picture)
{
    const Rules *rules = &picture->world->rules;
    const Bounds now = picture->measured
                           ? page_bounds(picture)
                           : bounds_join(page_bounds(picture), (Bounds){{0, 0}, rules->size});
    movie->whole =
        rules->boundary == BOUNDARY_OPEN && movie->begun ? bounds_join(movie->whole, now) : now;
    movie->begun = true;
    const Caption caption = framing_caption(picture, movie->spacing);
    page_draw(&movie->surface, picture,
              &(Page){.view = framing_view(picture, movie->whole),
                      .caption = caption.text,
                      .flat = true});
    const uint32_t *pixels = surface_pixels(&movie->surface);
    if (pixels) /* else the surface has an error to give on closing */
        gif_add(movie->gif, pixels, 100 / MOVIE_FRAMES_A_SECOND);
}

bool movie_close(Movie *movie, Error *error)
{
    const bool encoded = gif_close(movie->gif, error);
    const bool drawn = surface_finish(&movie->surface, error);
    free(movie);
    return encoded && drawn;
}
