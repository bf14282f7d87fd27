"""One game: making, playing and showing it. It may be under the seal of a contest, and knows no more of that."""
