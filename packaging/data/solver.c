/* Solves Left's forced wins for one rule set, to generate the book and the training data. Not part of the app.
 *
 * A Vector has one bit per subset of the 8 candies on Left's tile. There is one Block per subset of Right's candies.
 * A bit is set when Left is proved to win. solver.py compiles and calls this file. */
#include <stdint.h>
#include <string.h>

#define INLINE static inline __attribute__((always_inline))

enum { SQUARES = 18, TRIOS = 816, ALL_SQUARES = (1 << SQUARES) - 1 };

typedef uint64_t Vector __attribute__((vector_size(32)));
typedef Vector Plane[TRIOS][SQUARES][SQUARES]; /* [trio][previous mover's square][walker's square] */
typedef Plane Block[2];                        /* indexed by the side that has just moved */

typedef struct {
    const int64_t *trio_masks, *exits, *step_counts;
    const int32_t *steps;
    int64_t step_width, no_sharing;
} Rules;

static Block landed;                              /* values after the walk, before the ghost step */
static uint32_t plane_changes[2][TRIOS][SQUARES]; /* masks of the plane entries that the last pass changed */
static uint32_t landed_changes[SQUARES];          /* masks of the changed `landed` entries of the current trio */

/* Return the bit index of `square` in its tile's candy subset, or -1 for a center square. */
static int get_candy_bit(int square) { return square % 9 == 4 ? -1 : square % 9 - (square % 9 > 4); }

INLINE Vector remove_candy(Vector v, int bit) {
    static const uint64_t without_candy[] = {0x5555555555555555, 0x3333333333333333, 0x0f0f0f0f0f0f0f0f,
                                       0x00ff00ff00ff00ff, 0x0000ffff0000ffff, 0x00000000ffffffff};
    if (bit < 0) return v;
    if (bit == 6) return (Vector){v[0], v[0], v[2], v[2]};
    if (bit == 7) return (Vector){v[0], v[1], v[0], v[1]};
    v &= without_candy[bit];
    return v | v << (1 << bit);
}

INLINE uint32_t is_different(Vector a, Vector b) {
    a ^= b;
    return (a[0] | a[1] | a[2] | a[3]) != 0;
}

INLINE void step_ghosts(const Rules *rules, Block *table, int block, int trio, int side, int is_first_pass) {
    for (int square = 0; square < SQUARES; square++) {
        int bit = get_candy_bit(square), source = square >= 9 && bit >= 0 ? block & ~(1 << bit) : block;
        landed_changes[square] = 0;
        if ((source != block && !is_first_pass) || rules->trio_masks[trio] >> square & 1) continue;
        Vector(*after)[SQUARES][SQUARES] = table[source][side];
        const int32_t *steps = rules->steps + (square * TRIOS + trio) * rules->step_width;
        int count = rules->step_counts[square * TRIOS + trio];
        uint32_t pending = 0, blocked = ALL_SQUARES, changed = 0;
        for (int k = 0; k < count; k++)
            pending |= plane_changes[side][steps[k]][square], blocked &= rules->trio_masks[steps[k]];
        pending = (is_first_pass ? ALL_SQUARES : pending | (plane_changes[side][trio][square] & blocked)) &
                  ~rules->trio_masks[trio];
        for (; pending; pending &= pending - 1) {
            int other = __builtin_ctz(pending);
            Vector v = side ? ~(Vector){0} : (Vector){0};
            /* Entries with a ghost on the other player hold the identity element of the AND or OR. */
            for (int k = 0; k < count; k++)
                v = side ? v & after[steps[k]][square][other] : v | after[steps[k]][square][other];
            if (blocked >> other & 1) v = after[trio][square][other];
            if (square < 9) v = remove_candy(v, bit);
            changed |= (is_first_pass | is_different(v, landed[side][trio][square][other])) << other;
            landed[side][trio][square][other] = v;
        }
        landed_changes[square] = changed;
    }
}

INLINE uint32_t step_walker(const Rules *rules, Block *table, int block, int trio, int side) {
    uint32_t any_changed = 0;
    memset(plane_changes[!side][trio], 0, sizeof plane_changes[0][0]);
    for (int from = 0; from < SQUARES; from++) {
        if (rules->trio_masks[trio] >> from & 1) continue;
        uint32_t exits = rules->exits[from] & ~rules->trio_masks[trio], pending = 0;
        if (exits == 0 || (rules->no_sharing && (exits & (exits - 1)) == 0)) pending = landed_changes[from];
        for (uint32_t e = exits; e; e &= e - 1) pending |= landed_changes[__builtin_ctz(e)];
        for (; pending; pending &= pending - 1) {
            int other = __builtin_ctz(pending);
            uint32_t open_exits = rules->no_sharing ? exits & ~(1u << other) : exits;
            Vector v = side ? ~(Vector){0} : (Vector){0}, *wins = &table[block][!side][trio][other][from];
            for (uint32_t e = open_exits ? open_exits : 1u << from; e; e &= e - 1) {
                Vector next = landed[side][trio][__builtin_ctz(e)][other];
                v = side ? v & next : v | next;
            }
            uint32_t changed = is_different(*wins | v, *wins);
            *wins |= v;
            plane_changes[!side][trio][other] |= changed << from;
            any_changed |= changed;
        }
    }
    return any_changed;
}

/* Seed `block` with the wins of the blocks with one candy fewer: extra candy for Right never removes a Left win. */
static void initialize_block(const Rules *rules, Block *table, int block) {
    const Vector no_wins = {0}, left_empty = {1};
    for (int side = 0; side < 2; side++)
        for (int trio = 0; trio < TRIOS; trio++) {
            Vector(*wins)[SQUARES] = table[block][side][trio];
            for (int square = 0; square < SQUARES; square++)
                for (int other = 0; other < SQUARES; other++)
                    wins[square][other] =
                        rules->trio_masks[trio] >> other & 1 ? (side ? ~no_wins : no_wins) : left_empty;
            for (int remaining = block; remaining; remaining &= remaining - 1)
                for (int square = 0; square < SQUARES; square++)
                    for (int other = 0; other < SQUARES; other++)
                        wins[square][other] |= table[block & ~(remaining & -remaining)][side][trio][square][other];
        }
}

void solve(const Rules *rules, Block *table) {
    initialize_block(rules, table, 0);
    for (int block = 1; block < 256; block++) {
        initialize_block(rules, table, block);
        for (uint32_t is_first_pass = 1, changed = 1; changed; is_first_pass = 0) {
            changed = is_first_pass;
            for (int trio = 0; trio < TRIOS; trio++) {
                step_ghosts(rules, table, block, trio, 0, is_first_pass);
                changed |= step_walker(rules, table, block, trio, 0);
                step_ghosts(rules, table, block, trio, 1, is_first_pass);
                changed |= step_walker(rules, table, block, trio, 1);
            }
        }
    }
}
