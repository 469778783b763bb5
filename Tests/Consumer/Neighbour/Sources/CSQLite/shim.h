static inline int neighbour_has_sqlite(void) { return 1; }
