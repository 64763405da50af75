# Builds both games. It keeps within GNU make 3.81; docs/development.md lists
# every target.

CFLAGS ?= -O2 -Wall
DECK = array
PREFIX ?= /usr/local
prefix ?= $(PREFIX)
BINDIR = $(prefix)/bin
MANDIR = $(prefix)/share/man/man6
COMPLETIONDIR = $(prefix)/share/bash-completion/completions

# A check builds elsewhere by setting BUILD and OUT.
BUILD = build
OUT = .
CMOCKA = build/cmocka

VERSION := $(shell sed -n 's/.* VERSION "\(.*\)"/\1/p' common/app/version.h)
MACHINE := $(shell $(CC) -dumpmachine 2>/dev/null)
ifeq ($(findstring mingw,$(MACHINE))$(findstring windows,$(MACHINE)),)
SYSTEM = posix
else
SYSTEM = windows
EXE = .exe
endif

DECK_array = neuchre/deck.c
DECK_list = neuchre/deck_2.c
ifeq ($(DECK_$(DECK)),)
$(error DECK takes array or list)
endif

COURSE = main.c card_LList.c gameObjects.c gameFunctions.c
COMMON = $(wildcard common/*/*.c common/os/$(SYSTEM)/*.c)
MEMORY = $(filter-out memory/main.c,$(wildcard memory/*.c memory/*/*.c))
NEUCHRE = $(filter-out neuchre/deck%,$(wildcard neuchre/*.c neuchre/*/*.c)) $(DECK_$(DECK))
objects = $(patsubst %.c,$(BUILD)/%.o,$(1))

GAME = $(OUT)/game$(EXE)
NEUCHRE_GAME = $(OUT)/neuchre/neuchre$(EXE)
PROGRAMS = $(GAME) $(NEUCHRE_GAME)

# What the code needs, whatever CFLAGS says. POSIX is declared only to the
# files that may use it. macOS and the BSDs always declare it, and would hide the
# window-size signal if asked for the standard alone. With no errno to set, sqrt
# is an instruction, and a game starts without loading libm.
BASE = -std=c99 -I. -fno-math-errno -pipe
POSIX = -D_GNU_SOURCE
EXTRA = -include common/base/course_rand.h
$(BUILD)/common/os/posix/%.o: EXTRA = $(POSIX)
COMPILE = $(CC) $(BASE) $(EXTRA) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c $< -o $@
LINK = $(CC) $(CFLAGS) $(LDFLAGS) -o $@ $(filter %.o,$^) $(filter %.a,$^) $(LDLIBS) -lm

.PHONY: all programs neuchre run play install uninstall dist clean FORCE
.SECONDARY:
.DELETE_ON_ERROR:
ifneq ($(filter clean,$(MAKECMDGOALS)),)
.NOTPARALLEL: # or `make -j clean all` would clean while it builds
endif

# A make that this one starts uses every core, unless this one was given -j.
CORES_HERE := $(shell getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2)
JOBS = $(if $(filter -j% --jobserver%,$(MAKEFLAGS)),,-j$(CORES_HERE))

all:
	@$(MAKE) --no-print-directory $(JOBS) programs
programs: $(PROGRAMS)
neuchre: $(NEUCHRE_GAME)
ifneq ($(EXE),)
.PHONY: game
game: $(GAME)
endif

run: $(GAME)
	$(GAME)

play: $(GAME)
	$(GAME) --play

# With our main.c, the game starts in memory/main.c, which calls the course's
# main by another name. Anyone else's main.c is built as it is, with no options.
COURSE_OBJECTS = $(call objects,$(filter-out main.c,$(COURSE)))
MEMORY_LIBS = $(COURSE_OBJECTS) $(BUILD)/memory.a $(BUILD)/common.a
MEMORY_MAIN = $(BUILD)/memory/main.o $(BUILD)/main.renamed.o
$(GAME): $(if $(shell grep -l memory_pickCard main.c),$(MEMORY_MAIN) $(MEMORY_LIBS), \
    $(call objects,$(COURSE) common/base/course_rand.c))
	$(LINK)

$(BUILD)/main.renamed.o: NEW_NAME = courseMain
$(BUILD)/%.renamed.o: %.c $(BUILD)/settings
	$(COMPILE) -Dmain=$(NEW_NAME) -Wno-missing-prototypes

$(NEUCHRE_GAME): $(call objects,$(NEUCHRE)) $(BUILD)/common.a
	$(LINK)

$(BUILD)/memory.a: $(call objects,$(MEMORY))
$(BUILD)/common.a: $(call objects,$(COMMON))
$(BUILD)/%.a:
	@rm -f $@
	$(AR) rcs $@ $^

$(BUILD)/%.o: %.c $(BUILD)/settings
	$(COMPILE)

# Changes when the compiler, its flags or the deck do, which rebuilds all. Every
# object waits for it, so it makes their folders too.
FOLDERS = $(filter-out build/%,$(sort $(dir $(wildcard */*.c */*/*.c */*/*/*.c))))
SETTINGS := $(subst ',,$(CC) $(CPPFLAGS) $(CFLAGS) $(LDFLAGS) $(DECK))
$(BUILD)/settings: FORCE
	@mkdir -p $(addprefix $(BUILD)/,$(FOLDERS))
	@echo '$(SETTINGS)' | cmp -s - $@ || echo '$(SETTINGS)' > $@

# It installs what was built, whatever the flags were, and writes nothing here:
# it may be run by root. Only a program that is missing is built first.
install: $(filter-out $(wildcard $(PROGRAMS)),$(PROGRAMS)) \
    $(if $(filter-out install uninstall,$(MAKECMDGOALS)),all)
	@[ -z "`find $(COURSE) memory/main.c $(MEMORY) $(COMMON) -newer $(GAME)``find $(NEUCHRE) -newer $(NEUCHRE_GAME)`" ] || \
	    echo "The source has changed since the build: run make first to install that." >&2
	umask 022; mkdir -p "$(TO_BIN)" "$(TO_MAN)" "$(TO_COMPLETION)"
	install -m 755 $(GAME) "$(TO_BIN)/memory$(EXE)"
	install -m 755 $(NEUCHRE_GAME) "$(TO_BIN)/neuchre$(EXE)"
	set -e; for game in memory neuchre; do \
	    rm -f "$(TO_MAN)/$$game.6"; \
	    sed 's/@VERSION@/$(VERSION)/' docs/$$game.6 > "$(TO_MAN)/$$game.6"; \
	    chmod 644 "$(TO_MAN)/$$game.6"; \
	    install -m 644 docs/completion.bash "$(TO_COMPLETION)/$$game"; \
	done

uninstall:
	for game in memory neuchre; do \
	    rm -f "$(TO_BIN)/$$game$(EXE)" "$(TO_MAN)/$$game.6" "$(TO_COMPLETION)/$$game"; \
	done

# A quoted ~ or ~user reaches make as it is, and the shell leaves it in quotes.
tildeOf = $(filter ~%,$(firstword $(subst /, ,$(subst /~,/,$(1)))))
homeOf = $(or $(if $(filter ~,$(1)),$(HOME),$(wildcard $(1))),$(error $(1) is nobody's home))
expand = $(if $(call tildeOf,$(1)),$(subst <$(call tildeOf,$(1)),$(call homeOf,$(call tildeOf,$(1))),<$(1)),$(1))
TO_BIN = $(call expand,$(DESTDIR))$(call expand,$(BINDIR))
TO_MAN = $(call expand,$(DESTDIR))$(call expand,$(MANDIR))
TO_COMPLETION = $(call expand,$(DESTDIR))$(call expand,$(COMPLETIONDIR))

DIST = memory-$(VERSION)
dist:
	rm -rf $(BUILD)/$(DIST)
	mkdir -p $(BUILD)/$(DIST)
	cp -R $(COURSE) *.h Makefile README.md LICENSE firstShuffle_Seq.txt .ci \
	    .clang-format .clang-tidy common grader memory neuchre tests tools docs \
	    $(BUILD)/$(DIST)
	rm -f $(BUILD)/$(DIST)/neuchre/neuchre $(BUILD)/$(DIST)/neuchre/neuchre.exe
	tar -czf $(BUILD)/$(DIST).tar.gz -C $(BUILD) $(DIST)
	rm -rf $(BUILD)/$(DIST)

clean:
	rm -rf build game game.exe neuchre/neuchre neuchre/neuchre.exe

-include grader/grader.mk tests/tests.mk tools/checks.mk grader/kit.mk
BUILT = $(addprefix $(BUILD)/,common grader memory neuchre tests tools)
-include $(wildcard $(BUILD)/*.d $(foreach depth,* */* */*/* */*/*/*,$(BUILT:=/$(depth).d)))
