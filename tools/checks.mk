# The checks that CI runs, and the tools. docs/development.md describes each.

# The longest come first.
CHECKS = coverage cmocka2 sanitize strict lint new-gcc clang-marks cross fuzz-quick \
    limits windows distcheck course musl valgrind instructions
.PHONY: checks $(CHECKS) grader watched format fuzz fuzzers mutants bench picture

# Builds in a folder of its own, so that ./game stays as it is.
elsewhere = +$(MAKE) -s $(JOBS) BUILD=build/$(1) OUT=build/$(1)

C_FILES = $(filter-out build/%,$(wildcard *.[ch] */*.[ch] */*/*.[ch] */*/*/*.[ch] */*/*/*/*.[ch]))
WARNINGS = -Werror -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wformat=2 \
    -Wstrict-prototypes -Wmissing-prototypes -Wundef -Wvla -Wcast-qual
SANITIZERS = -g -O1 -fsanitize=address,undefined -fno-sanitize-recover=all
MINGW = x86_64-w64-mingw32
# .ci/run installs zig, cmocka 2 and a new gcc here.
ZIG = build/conda/bin/zig
CMOCKA2 = build/conda
HAS_CMOCKA2 = $(wildcard $(CMOCKA2)/include/cmocka.h)
NEWEST_CMOCKA = $(if $(HAS_CMOCKA2),build/cmocka2,$(CMOCKA))
BOTH_CMOCKAS = $(CMOCKA)/libs $(if $(HAS_CMOCKA2),build/cmocka2/cflags)
NEW_GCC = $(CURDIR)/build/new-gcc/bin/gcc
# With its memory in large pages, the analyzer takes a fifth less time.
TIDY = GLIBC_TUNABLES=glibc.malloc.hugetlb=1 \
    xargs -P 2 -I {} clang-tidy --quiet {} -- -std=c99 $(POSIX) `cat $(CMOCKA)/cflags`

# Several run at once, so what they share is built first.
checks: $(BOTH_CMOCKAS)
	@$(MAKE) -s $(JOBS) programs $(GRADE) $(BUILD)/tests/course/test_list $(BUILD)/neuchre-list
	@$(MAKE) --no-print-directory $(JOBS) $(if $(filter output-sync,$(.FEATURES)),-Orecurse) $(CHECKS)

format:
	clang-format -i $(C_FILES)

lint: $(CMOCKA)/libs
	@clang-format --dry-run -Werror $(C_FILES)
	@printf '%s\n' $(filter-out common/os/windows/% tests/grader/sample/% $(SUITE_SOURCES) \
	    $(wildcard grader/*/starter/*.c),$(filter %.c,$(C_FILES))) | \
	    $(TIDY) -I. -iquote neuchre
	@printf '%s\n' $(SUITE_SOURCES) | $(TIDY) -I. -Igrader/memory/headers -Igrader/neuchre/headers
	clang-tidy --quiet $(wildcard common/os/windows/*.c) -- -std=c99 -I. --target=$(MINGW)
	shellcheck -x .ci/run tests/*.sh tests/*/*.sh tools/*.sh docs/completion.bash \
	    grader/kit/*.sh grader/kit/run_autograder
	mandoc -T lint -W warning docs/*.6
	sh tools/check-includes.sh

# clang finds all of its warnings without making any code.
strict: $(BOTH_CMOCKAS)
	$(call elsewhere,gcc) CC=gcc CFLAGS="-O2 $(WARNINGS)" CMOCKA=$(NEWEST_CMOCKA) all-objects
	$(call elsewhere,clang) CC=clang CFLAGS="-fsyntax-only $(WARNINGS)" all-objects

# The grader builds its suite for itself. This is only to see the warnings.
SUITE_SOURCES = $(wildcard grader/harness/*.c $(patsubst %,grader/*/%/*.c,checks given reference))
$(call objects,$(SUITE_SOURCES)): BASE = -std=c99 -I. -Igrader/memory/headers -Igrader/neuchre/headers
$(call objects,$(SUITE_SOURCES)): EXTRA = $(POSIX)
.PHONY: all-sources all-objects test-objects
test-objects: $(call objects,$(TEST_SOURCES) $(SUPPORT) $(SUITE_SOURCES) $(GRADER_SOURCES))
all-sources: test-objects test-programs tools $(GRADE)
all-objects: test-objects $(call objects,$(COURSE) memory/main.c $(MEMORY) $(COMMON) $(NEUCHRE) \
    $(DECK_list) grader/kit/main.c $(wildcard tools/*.c))

course: programs
	sh tools/check-course.sh

# The tests of marks run on gcc and on clang, unless CC names one compiler.
.PHONY: grader-runs marks
grader: grader-runs marks $(if $(filter default,$(origin CC)),clang-marks)

marks: $(GRADE)
	@$(call markWith,$(if $(filter default,$(origin CC)),gcc,$(CC)))

clang-marks: $(GRADE)
	@if command -v clang > /dev/null; then $(call markWith,clang); \
	else echo "clang is not installed, so the marks were not tested on it"; fi

markWith = for test in tests/grader/test-*.sh; do \
    $(GRADER_ENV) CC="$(1)" sh $$test || exit; done; echo "the marks are right on $(1)"

grader-runs: $(GRADE)
	@$(GRADER_ENV) sh tests/grader/runs.sh
	@$(GRADER_ENV) sh tests/grader/new-course.sh

# gcc 14 and later refuse more than the course's gcc did.
new-gcc: $(GRADE)
	@$(call markWith,$(NEW_GCC))

limits: $(CMOCKA)/libs
	sh tools/check-limits.sh

.PHONY: cmocka2-flags
cmocka2-flags: build/cmocka2/cflags
build/cmocka2/cflags: $(CMOCKA2)/include/cmocka.h
	mkdir -p $(@D)
	echo '-isystem $(CMOCKA2)/include' > $@
	echo '$(CMOCKA2)/lib/libcmocka.so -Wl,-rpath,$(CMOCKA2)/lib' > $(@D)/libs

# One build and one run of every test serve three checks. The build has the
# sanitizers, counts the lines that are run, and uses cmocka 2 if that is here.
WATCHED = $(call elsewhere,coverage) CC=gcc CFLAGS="$(SANITIZERS) --coverage" \
    CMOCKA=$(NEWEST_CMOCKA) TEST_SECONDS=120 CMOCKA_MESSAGE_OUTPUT=TAP
watched: $(BOTH_CMOCKAS)
	rm -rf build/coverage
	$(WATCHED) test
	$(WATCHED) grader

sanitize: watched

coverage: watched
	sh tools/coverage.sh build/coverage

cmocka2: build/cmocka2/cflags strict watched

# The games are linked. The tests are only compiled, with a copy of cmocka's
# headers: no other header of this system may be found.
cross: cross-aarch64-macos cross-x86_64-freebsd
cross-%:
	mkdir -p build/$*/cmocka
	cp $(CMOCKA2)/include/cmocka*.h build/$*/cmocka
	echo '-isystem build/$*/cmocka' > build/$*/cmocka/cflags
	touch build/$*/cmocka/libs
	$(call elsewhere,$*) CC="$(ZIG) cc -target $*" AR="$(ZIG) ar" CMOCKA=build/$*/cmocka \
	    CFLAGS="-O0 -fno-sanitize=undefined -Wall -Werror" programs test-objects

musl: programs
	$(call elsewhere,musl) CC=musl-gcc programs
	sh tools/same-games.sh build/musl/game build/musl/neuchre/neuchre

windows: programs
	$(call elsewhere,windows) CC=$(MINGW)-gcc AR=$(MINGW)-ar CFLAGS="-O2 $(WARNINGS)" programs
	sh tools/check-windows.sh build/windows

valgrind: programs $(BUILD)/tests/course/test_list $(BUILD)/neuchre-list
	sh tools/check-valgrind.sh

instructions: programs
	sh tools/instructions.sh

distcheck: dist
	sh tools/check-dist.sh $(BUILD)/$(DIST).tar.gz

mutants: $(CMOCKA)/libs
	sh tools/mutants.sh "$(ONLY)"

FUZZ_TARGETS = $(FUZZERS:$(BUILD)/fuzz_%=%)
FUZZ_SECONDS = 600
fuzz: FUZZ_LIMIT = -max_total_time=$(FUZZ_SECONDS)
fuzz-quick: FUZZ_LIMIT = -seed=1 -runs=10000 -max_total_time=5
fuzz fuzz-quick: $(addprefix fuzz-,$(FUZZ_TARGETS))
$(addprefix fuzz-,$(FUZZ_TARGETS)): fuzz-%: fuzzers
	@sh tools/fuzz.sh build/fuzz $* $(or $(FUZZ_LIMIT),-max_total_time=$(FUZZ_SECONDS))
fuzzers:
	$(call elsewhere,fuzz) CC=clang CFLAGS="$(SANITIZERS) -fsanitize=fuzzer-no-link" \
	    $(addprefix build/fuzz/fuzz_,$(FUZZ_TARGETS))

$(BUILD)/tools/%.o: EXTRA = $(POSIX) -include common/base/course_rand.h
TERMINAL = $(call objects,tests/support/pty.c tests/support/vt.c tests/support/patience.c)
$(BUILD)/tools/empty: $(BUILD)/tools/empty.o
BENCH_SOURCES = $(wildcard tools/bench_*.c)
BENCHES = $(BENCH_SOURCES:%.c=$(BUILD)/%)
NEUCHRE_BENCHES = $(filter $(BUILD)/tools/bench_neuchre%,$(BENCHES))
$(filter-out $(NEUCHRE_BENCHES),$(BENCHES)): %: %.o $(MEMORY_LIBS)
$(NEUCHRE_BENCHES): %: %.o $(NEUCHRE_LIBS)
$(BUILD)/tools/picture: $(BUILD)/tools/picture.o $(TERMINAL) $(BUILD)/common.a
TOOLS = $(BUILD)/tools/empty $(BUILD)/tools/picture $(BENCHES)
$(TOOLS):
	$(LINK)
.PHONY: tools
tools: $(TOOLS)

bench: all tools $(GRADE)
	@$(BUILD)/tools/bench_memory $(BUILD)/tools/empty $(GAME)
	@set -e; for bench in $(filter-out %/bench_memory,$(BENCHES)); do $(TEST_ENV) $$bench; done
	@set -e; for bench in tools/bench-*.sh; do $(TEST_ENV) $(GRADER_ENV) bash $$bench; done
	@if command -v valgrind > /dev/null; then sh tools/instructions.sh; fi

picture: all tools
	sh tools/pictures.sh
