# The checks that CI runs, and the tools. docs/development.md describes each.

CHECKS = lint strict course grader new-gcc limits cmocka2 musl cross sanitize \
    valgrind coverage fuzz-quick instructions windows distcheck
.PHONY: checks $(CHECKS) format fuzz fuzzers mutants bench picture

checks: $(CHECKS)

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
NEW_GCC = $(CURDIR)/build/new-gcc/bin/gcc
TIDY = xargs -P 2 -I {} clang-tidy --quiet {} -- -std=c99 $(POSIX) `cat $(CMOCKA)/cflags`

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

strict:
	$(call elsewhere,gcc) CC=gcc CFLAGS="-O2 $(WARNINGS)" all-sources
	$(call elsewhere,clang) CC=clang CFLAGS="-O2 $(WARNINGS)" all-sources

# The grader builds its suite for itself. This is only to see the warnings.
SUITE_SOURCES = $(wildcard grader/harness/*.c $(patsubst %,grader/*/%/*.c,checks given reference))
$(call objects,$(SUITE_SOURCES)): BASE = -std=c99 -I. -Igrader/memory/headers -Igrader/neuchre/headers
$(call objects,$(SUITE_SOURCES)): EXTRA = $(POSIX) `cat $(CMOCKA)/cflags`
$(call objects,$(SUITE_SOURCES)): $(CMOCKA)/libs
.PHONY: all-sources test-objects
test-objects: $(call objects,$(TEST_SOURCES) $(SUPPORT) $(SUITE_SOURCES) $(GRADER_SOURCES))
all-sources: test-objects test-programs tools $(GRADE)

course: all
	sh tools/check-course.sh

# The tests of marks run on gcc and on clang, unless CC names one compiler.
.PHONY: grader-runs
grader: grader-runs
ifeq ($(origin CC),default)
	@$(call markWith,gcc)
	@if command -v clang > /dev/null; then $(call markWith,clang); \
	else echo "clang is not installed, so the marks were tested on gcc alone"; fi
else
	@$(call markWith,$(CC))
endif

markWith = for test in tests/grader/test-*.sh; do \
    $(GRADER_ENV) CC="$(1)" $(2) sh $$test || exit; done; echo "the marks are right on $(1)"

grader-runs: $(GRADE) $(CMOCKA)/libs
	@$(GRADER_ENV) sh tests/grader/runs.sh

# gcc 14 and later refuse more than the course's gcc did. This one cannot see
# the system's cmocka.
new-gcc: $(GRADE) $(CMOCKA)/libs cmocka2-flags
	@$(call markWith,$(NEW_GCC),CMOCKA=build/cmocka2)

limits: $(CMOCKA)/libs
	sh tools/check-limits.sh

.PHONY: cmocka2-flags
cmocka2-flags:
	mkdir -p build/cmocka2
	echo '-isystem $(CMOCKA2)/include' > build/cmocka2/cflags
	echo '$(CMOCKA2)/lib/libcmocka.so -Wl,-rpath,$(CMOCKA2)/lib' > build/cmocka2/libs

cmocka2: cmocka2-flags
	$(call elsewhere,cmocka2) CMOCKA=build/cmocka2 CFLAGS="-O1 $(WARNINGS)" test-objects
	CMOCKA_MESSAGE_OUTPUT=TAP $(MAKE) -s BUILD=build/cmocka2 OUT=build/cmocka2 \
	    CMOCKA=build/cmocka2 CFLAGS="-O1 $(WARNINGS)" test

# The games are linked. The tests are only compiled, with a copy of cmocka's
# headers: no other header of this system may be found.
cross: cross-aarch64-macos cross-x86_64-freebsd
cross-%:
	mkdir -p build/$*/cmocka
	cp $(CMOCKA2)/include/cmocka*.h build/$*/cmocka
	echo '-isystem build/$*/cmocka' > build/$*/cmocka/cflags
	touch build/$*/cmocka/libs
	$(call elsewhere,$*) CC="$(ZIG) cc -target $*" AR="$(ZIG) ar" CMOCKA=build/$*/cmocka \
	    CFLAGS="-O0 -fno-sanitize=undefined -Wall -Werror" all test-objects

musl: all
	$(call elsewhere,musl) CC=musl-gcc all
	sh tools/same-games.sh build/musl/game build/musl/neuchre/neuchre

windows: all
	$(call elsewhere,windows) CC=$(MINGW)-gcc AR=$(MINGW)-ar CFLAGS="-O2 $(WARNINGS)" all
	sh tools/check-windows.sh build/windows

# test-course builds the grader in a make of its own, so nothing runs beside it.
sanitize:
	$(call elsewhere,sanitize) CC=gcc CFLAGS="$(SANITIZERS)" TEST_SECONDS=120 test-others
	$(call elsewhere,sanitize) CC=gcc CFLAGS="$(SANITIZERS)" test-course
	$(call elsewhere,sanitize) CC=gcc CFLAGS="$(SANITIZERS)" grader-runs

valgrind: all $(BUILD)/tests/course/test_list $(BUILD)/neuchre-list
	sh tools/check-valgrind.sh

instructions: all
	sh tools/instructions.sh

coverage:
	rm -rf build/coverage
	$(call elsewhere,coverage) CC=gcc CFLAGS="-O0 --coverage" TEST_SECONDS=120 test-others
	$(call elsewhere,coverage) CC=gcc CFLAGS="-O0 --coverage" test-course
	$(call elsewhere,coverage) CC=gcc CFLAGS="-O0 --coverage" grader
	sh tools/coverage.sh build/coverage

distcheck: dist
	sh tools/check-dist.sh $(BUILD)/$(DIST).tar.gz

mutants: $(CMOCKA)/libs
	sh tools/mutants.sh "$(ONLY)"

FUZZ_TARGETS = $(FUZZERS:$(BUILD)/fuzz_%=%)
FUZZ_SECONDS = 600
fuzz: FUZZ_LIMIT = -max_total_time=$(FUZZ_SECONDS)
fuzz-quick: FUZZ_LIMIT = -seed=1 -runs=10000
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

bench: all tools $(GRADE) $(CMOCKA)/libs
	@$(BUILD)/tools/bench_memory $(BUILD)/tools/empty $(GAME)
	@set -e; for bench in $(filter-out %/bench_memory,$(BENCHES)); do $(TEST_ENV) $$bench; done
	@set -e; for bench in tools/bench-*.sh; do $(TEST_ENV) $(GRADER_ENV) bash $$bench; done
	@if command -v valgrind > /dev/null; then sh tools/instructions.sh; fi

picture: all tools
	sh tools/pictures.sh
