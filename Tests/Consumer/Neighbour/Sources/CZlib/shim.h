static inline int neighbour_has_zlib(void) { return 1; }
