# The tests. Each tests/*/test_*.c is a cmocka program of its own.

TEST_SOURCES = $(wildcard tests/*/test_*.c)
TESTS = $(patsubst %.c,$(BUILD)/%,$(TEST_SOURCES)) $(BUILD)/tests/neuchre/test_deck_list
A4 = neuchre/a4.c neuchre/a4_helpers.c

# tools/find-cmocka.sh leaves the flags for cmocka in the files cflags and libs.
# A compiler reads the flags in a file that is named with an @.
$(CMOCKA)/libs:
	@CC="$(CC)" sh tools/find-cmocka.sh $(CMOCKA)

$(BUILD)/tests/%.o: EXTRA = $(POSIX) -include common/base/course_rand.h $(CMOCKA_FLAGS)
ifeq ($(origin CFLAGS),file)
$(BUILD)/tests/%.o: CFLAGS += -O0 # they take longer to optimize than to run
$(BUILD)/tests/neuchre/test_solver.o: CFLAGS += -O2 # but for this brute force
endif
SUPPORT = $(wildcard tests/support/*.c)
CMOCKA_OBJECTS = $(call objects,$(TEST_SOURCES) tests/grader/intake_zips.c \
    $(filter-out %/pty.c %/vt.c %/patience.c,$(SUPPORT)))
$(CMOCKA_OBJECTS): $(CMOCKA)/libs
$(CMOCKA_OBJECTS): CMOCKA_FLAGS = @$(CMOCKA)/cflags

$(BUILD)/support.a: $(call objects,$(SUPPORT))
$(BUILD)/neuchre.a: $(call objects,$(filter-out %/a4_run.c,$(NEUCHRE))) $(BUILD)/neuchre/a4_run.renamed.o

# A test can link the file that has a game's main, and call it by another name.
NEW_NAME = gameMain

NEUCHRE_LIBS = $(BUILD)/neuchre.a $(BUILD)/common.a
LINK_TEST = $(LINK) @$(CMOCKA)/libs

$(filter-out $(BUILD)/tests/neuchre/% $(BUILD)/tests/grader/%,$(TESTS)): \
    %: %.o $(BUILD)/support.a $(MEMORY_LIBS)
	$(LINK_TEST)

$(filter $(BUILD)/tests/grader/%,$(TESTS)): %: %.o $(BUILD)/support.a $(GRADER_LIBS)
	$(LINK_TEST)

$(filter-out %/test_deck %/test_deck_list,$(filter $(BUILD)/tests/neuchre/%,$(TESTS))): \
    %: %.o $(BUILD)/support.a $(NEUCHRE_LIBS)
	$(LINK_TEST)

# One suite, for both decks.
$(BUILD)/tests/neuchre/test_deck: $(call objects,$(DECK_array))
$(BUILD)/tests/neuchre/test_deck_list: $(call objects,$(DECK_list))
$(BUILD)/tests/neuchre/test_deck $(BUILD)/tests/neuchre/test_deck_list: \
    $(call objects,tests/neuchre/test_deck.c $(A4)) $(BUILD)/support.a $(BUILD)/common.a
	$(LINK_TEST)

# Other builds of the games, which the tests run: the course's four files alone,
# NEUchre on the list deck, and each game with its course files out of memory.
$(BUILD)/%.starved.o: %.c $(BUILD)/settings
	$(COMPILE) -include tests/support/starve.h

$(BUILD)/plain: $(call objects,$(COURSE) common/base/course_rand.c)
$(BUILD)/starved: $(MEMORY_MAIN) $(BUILD)/card_LList.starved.o \
    $(filter-out %/card_LList.o,$(MEMORY_LIBS))
$(BUILD)/neuchre-list: $(call objects,neuchre/a4_run.c $(DECK_list)) $(NEUCHRE_LIBS)
$(BUILD)/neuchre-starved: $(BUILD)/neuchre/a4_run.o $(BUILD)/neuchre/a4.starved.o $(NEUCHRE_LIBS)
$(BUILD)/neuchre-starved-deck: $(BUILD)/neuchre/a4_run.o $(BUILD)/neuchre/deck.starved.o \
    $(NEUCHRE_LIBS)
VARIANTS = $(addprefix $(BUILD)/,plain starved neuchre-list neuchre-starved neuchre-starved-deck)
$(VARIANTS):
	$(LINK)

# Makes a game's reads and writes fail. Its tests are skipped if it is not built.
$(BUILD)/fault.so: tests/preload/fault.c
	@mkdir -p $(@D)
	-$(CC) -D_GNU_SOURCE -shared -fPIC -o $@ $< -ldl

TEST_ENV = GAME=$(GAME) NEUCHRE=$(NEUCHRE_GAME) BUILD=$(BUILD)
TEST_COURSE = $(GRADER_ENV) sh tools/test-course.sh $(BUILD)

# The games that have someone else's course files: ours all carry this line.
OUR_LINE = ^// This is the model answer\.
ifTheirs = $(if $(shell grep -L '$(OUR_LINE)' $(2) 2>&1),$(1))
THEIRS = $(strip $(call ifTheirs,memory,$(COURSE)) \
    $(call ifTheirs,neuchre,neuchre/a4.c neuchre/deck.c))

.PHONY: test test-course test-others test-programs variants course-first
ifneq ($(THEIRS)$(ONLY),)
test: grade-program
	@echo "The project's own tests are left out; make test-others runs them."
	@$(TEST_COURSE) $(or $(THEIRS),memory neuchre)
else
test: | $(filter all,$(MAKECMDGOALS))
	@rm -f $(BUILD)/course.log
	@$(MAKE) -s $(JOBS) $(CMOCKA)/libs $(GRADE)
	@$(MAKE) -s -k $(JOBS) course-first test-programs || { \
	    echo "The other tests do not build. Of the course suite, `cat $(BUILD)/course.log`."; \
	    exit 1; }
	@$(TEST_ENV) COURSE_LOG=$(BUILD)/course.log sh tests/run.sh $(TESTS)
	@[ ! -e $(BUILD)/course/advised ] || { \
	    echo "FAILED: the model answer must draw no advice or warning, and pass the challenges."; \
	    exit 1; }
endif

# The course suite runs while the other tests are being built.
course-first: $(GRADE)
	@$(TEST_COURSE) memory neuchre || true

test-course: grade-program
	@$(TEST_COURSE) memory neuchre

test-others: test-programs
	@$(TEST_ENV) sh tests/run.sh $(TESTS)

test-programs: programs $(TESTS) variants
variants: $(VARIANTS) $(BUILD)/fault.so

# libFuzzer targets, built by `make fuzz`. The one for saves serves both games.
FUZZ_SOURCES = $(wildcard tests/fuzz/fuzz_*.c)
fuzzersOf = $(patsubst tests/fuzz/%.c,$(BUILD)/%,$(1))
FUZZERS = $(call fuzzersOf,$(FUZZ_SOURCES)) $(BUILD)/fuzz_neuchre_save
NEUCHRE_FUZZERS = $(filter $(BUILD)/fuzz_neuchre% $(BUILD)/fuzz_cards,$(FUZZERS))
GRADER_FUZZERS = $(filter $(BUILD)/fuzz_grader%,$(FUZZERS))
$(call fuzzersOf,$(FUZZ_SOURCES)): $(BUILD)/%: $(BUILD)/tests/fuzz/%.o
$(BUILD)/fuzz_neuchre_save: $(BUILD)/tests/fuzz/fuzz_save.o
$(BUILD)/fuzz_save: $(BUILD)/memory/main.renamed.o $(BUILD)/main.renamed.o
$(filter-out $(NEUCHRE_FUZZERS) $(GRADER_FUZZERS),$(FUZZERS)): $(MEMORY_LIBS)
$(GRADER_FUZZERS): $(GRADER_LIBS)
$(NEUCHRE_FUZZERS): $(NEUCHRE_LIBS)
$(FUZZERS):
	$(LINK) -fsanitize=fuzzer
