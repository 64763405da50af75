# The checks that CI runs, and the tools. docs/development.md describes each.

CHECKS = lint strict course musl sanitize valgrind coverage fuzz-quick \
    instructions windows distcheck
.PHONY: checks $(CHECKS) format fuzz fuzzers mutants bench picture

checks: $(CHECKS)

# Builds in a folder of its own, so that ./game stays as it is.
elsewhere = +$(MAKE) -s $(JOBS) BUILD=build/$(1) OUT=build/$(1)

C_FILES = $(filter-out build/%,$(wildcard *.[ch] */*.[ch] */*/*.[ch] */*/*/*.[ch]))
WARNINGS = -Werror -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wformat=2 \
    -Wstrict-prototypes -Wmissing-prototypes -Wundef -Wvla -Wcast-qual
SANITIZERS = -g -O1 -fsanitize=address,undefined -fno-sanitize-recover=all
MINGW = x86_64-w64-mingw32

format:
	clang-format -i $(C_FILES)

lint: $(CMOCKA)/libs
	@clang-format --dry-run -Werror $(C_FILES)
	@printf '%s\n' $(filter-out common/os/windows/%,$(filter %.c,$(C_FILES))) | \
	    xargs -P 2 -I {} clang-tidy --quiet {} -- -std=c99 -I. -iquote neuchre $(POSIX) `cat $(CMOCKA)/cflags`
	clang-tidy --quiet $(wildcard common/os/windows/*.c) -- -std=c99 -I. --target=$(MINGW)
	shellcheck .ci/run tests/*.sh tools/*.sh docs/completion.bash
	mandoc -T lint -W warning docs/*.6

strict:
	$(call elsewhere,gcc) CC=gcc CFLAGS="-O2 $(WARNINGS)" test-programs tools
	$(call elsewhere,clang) CC=clang CFLAGS="-O2 $(WARNINGS)" test-programs tools

course: all $(CMOCKA)/libs
	sh tools/check-course.sh

musl: all
	$(call elsewhere,musl) CC=musl-gcc all
	sh tools/same-games.sh build/musl/game build/musl/neuchre/neuchre

windows: all
	$(call elsewhere,windows) CC=$(MINGW)-gcc AR=$(MINGW)-ar CFLAGS="-O2 $(WARNINGS)" all
	sh tools/check-windows.sh build/windows

sanitize:
	$(call elsewhere,sanitize) CC=gcc CFLAGS="$(SANITIZERS)" test

valgrind: all $(BUILD)/tests/course/test_list $(BUILD)/neuchre-list
	sh tools/check-valgrind.sh

instructions: all
	sh tools/instructions.sh

coverage:
	rm -rf build/coverage
	$(call elsewhere,coverage) CC=gcc CFLAGS="-O0 --coverage" test
	sh tools/coverage.sh build/coverage

distcheck: dist
	sh tools/check-dist.sh $(BUILD)/$(DIST).tar.gz

mutants:
	sh tools/mutants.sh

FUZZ_TARGETS = picks cards lines options keys records save neuchre_save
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
TERMINAL = $(call objects,tests/support/pty.c tests/support/vt.c)
$(BUILD)/tools/empty: $(BUILD)/tools/empty.o
$(BUILD)/tools/bench_memory: $(BUILD)/tools/bench_memory.o $(MEMORY_LIBS)
$(BUILD)/tools/bench_neuchre: $(BUILD)/tools/bench_neuchre.o $(NEUCHRE_LIBS)
$(BUILD)/tools/picture: $(BUILD)/tools/picture.o $(TERMINAL) $(BUILD)/common.a
TOOLS = $(addprefix $(BUILD)/tools/,empty bench_memory bench_neuchre picture)
$(TOOLS):
	$(LINK)
.PHONY: tools
tools: $(TOOLS)

bench: all tools
	@$(BUILD)/tools/bench_memory $(BUILD)/tools/empty $(GAME)
	@$(BUILD)/tools/bench_neuchre
	@if command -v valgrind > /dev/null; then sh tools/instructions.sh; fi

picture: all tools
	sh tools/pictures.sh
