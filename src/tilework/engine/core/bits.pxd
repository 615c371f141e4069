# The compiled form of bits.py, which documents each function.

from libc.string cimport memcpy

ctypedef unsigned char u8
ctypedef unsigned int u32
ctypedef unsigned long long u64
ctypedef long long i64

cdef extern from *:
    """
    static inline int tw_count_portably(unsigned long long x) {
        x -= (x >> 1) & 0x5555555555555555ULL;
        x = (x & 0x3333333333333333ULL) + ((x >> 2) & 0x3333333333333333ULL);
        return (int)((((x + (x >> 4)) & 0x0F0F0F0F0F0F0F0FULL) * 0x0101010101010101ULL) >> 56);
    }
    #if defined(__GNUC__) && defined(__x86_64__) && defined(__ELF__) && !defined(__POPCNT__)
        /* Baseline x86-64 does not promise this instruction, so ask the processor. */
        static inline int tw_count_bits(unsigned long long x) {
            if (__builtin_expect(!__builtin_cpu_supports("popcnt"), 0)) return tw_count_portably(x);
            __asm__ volatile("popcnt %0, %0" : "+r"(x) : : "cc");
            return (int)x;
        }
    #elif defined(__GNUC__)
        #define tw_count_bits(x) __builtin_popcountll(x)
    #else
        #define tw_count_bits(x) tw_count_portably(x)
    #endif
    #if defined(__GNUC__)
        #define tw_lowest(x) __builtin_ctzll(x)
        #define tw_highest(x) (63 - __builtin_clzll(x))
        #define tw_prefetch(entries, index) __builtin_prefetch((entries) + (index))
    #else
        #define tw_prefetch(entries, index) ((void)0)
        static inline int tw_highest(unsigned long long x) {
            int shift;
            for (shift = 1; shift < 64; shift *= 2) x |= x >> shift;
            return tw_count_bits(x) - 1;
        }
        static inline int tw_lowest(unsigned long long x) { return tw_count_bits(~x & (x - 1)); }
    #endif
    """
    int count_bits "tw_count_bits"(u64 mask) noexcept nogil
    int lowest_bit "tw_lowest"(u64 mask) noexcept nogil
    int highest_bit "tw_highest"(u64 mask) noexcept nogil
    void prefetch "tw_prefetch"(const u64* entries, int index) noexcept nogil
    void prefetch_u32 "tw_prefetch"(const u32* entries, int index) noexcept nogil

cdef inline u64 bit(int index) noexcept nogil:
    return (<u64>1) << index

cdef inline u64 rotate_right(u64 mask, u64 places) noexcept nogil:
    return mask >> (places & 63) | mask << (-places & 63)

cdef inline u64 to_u64(u64 number) noexcept nogil:
    return number

cdef inline int to_int(i64 number) noexcept nogil:
    return <int>number

cdef inline i64 to_i64(i64 number) noexcept nogil:
    return number

cdef inline u64 mix64(u64 number) noexcept nogil:
    number = (number ^ (number >> 30)) * 0xBF58476D1CE4E5B9ULL
    number = (number ^ (number >> 27)) * 0x94D049BB133111EBULL
    return number ^ (number >> 31)

cdef inline u8* as_bytes(object buffer) except NULL:
    return <u8*>buffer

cdef inline short* as_shorts(object buffer) except NULL:
    return <short*>as_bytes(buffer)

cdef inline int* as_ints(object buffer) except NULL:
    return <int*>as_bytes(buffer)

cdef inline u32* as_u32(object buffer) except NULL:
    return <u32*>as_bytes(buffer)

cdef inline u64* as_u64(object buffer) except NULL:
    return <u64*>as_bytes(buffer)

cdef inline void copy_array(void* target, const void* source, int size) noexcept nogil:
    memcpy(target, source, size)

cdef inline double* as_doubles(object buffer) except NULL:
    return <double*>as_bytes(buffer)

cdef inline int round_to_int(double number) noexcept nogil:
    return <int>(number + 0.5 if number >= 0 else number - 0.5)
