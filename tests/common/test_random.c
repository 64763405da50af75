#include "common/base/bits.h"
#include "common/base/course_rand.h"
#include "tests/support/check.h"

TEST(theCoursesGeneratorIsGlibcs)
{
    assert_equal(course_rand(), 1804289383); // unseeded
    course_srand(0);
    assert_equal(course_rand(), 1804289383);
    assert_equal(course_rand(), 846930886);
    // Where the C library is glibc, rand() is the real one.
    static const unsigned seeds[] = {1, 42, 2147483646, 2147483647,
                                     4000000000U};
    for (size_t i = 0; i < COUNT_OF(seeds); i++) {
        int expected[100];
        srand(seeds[i]);
        for (size_t k = 0; k < COUNT_OF(expected); k++) {
            expected[k] = rand();
        }
        course_srand(seeds[i]);
        for (size_t k = 0; k < COUNT_OF(expected); k++) {
            assert_equal(course_rand(), expected[k]);
        }
    }
}

TEST(ourGeneratorIsSplitMix64)
{
    Rng rng = {0};
    assert_true(rngNext(&rng) == UINT64_C(0xE220A8397B1DCDAF));
    assert_true(rngStream(1, 2).state != rngStream(2, 1).state);
}

TEST(aRandomMemberIsAnyMemberEvenly)
{
    int counts[64] = {0};
    Bits set = bit(0) | bit(17) | bit(63);
    Rng rng = {5};
    for (int i = 0; i < 30000; i++) {
        counts[bitsRandom(set, &rng)]++;
    }
    for (int member = 0; member < 64; member++) {
        assert_near(counts[member], bitsHave(set, member) ? 10000 : 0,
                    bitsHave(set, member) ? 400 : 0);
    }
    assert_equal(bitsCount(~(Bits)0), 64);
}
