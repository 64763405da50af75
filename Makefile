# Builds both games. It keeps within GNU make 3.81; docs/development.md lists
# every target.

CFLAGS = -O2 -Wall
DECK = array
PREFIX = /usr/local
BINDIR = $(PREFIX)/bin
MANDIR = $(PREFIX)/share/man/man6
COMPLETIONDIR = $(PREFIX)/share/bash-completion/completions

# A check builds elsewhere by setting BUILD and OUT.
BUILD = build
OUT = .

VERSION := $(shell sed -n 's/.* VERSION "\(.*\)"/\1/p' common/app/version.h)
ifeq ($(findstring mingw,$(shell $(CC) -dumpmachine))$(findstring windows,$(shell $(CC) -dumpmachine)),)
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
MEMORY = $(wildcard memory/*.c memory/*/*.c)
NEUCHRE = $(filter-out neuchre/deck%,$(wildcard neuchre/*.c neuchre/*/*.c)) $(DECK_$(DECK))
objects = $(patsubst %.c,$(BUILD)/%.o,$(1))

GAME = $(OUT)/game$(EXE)
NEUCHRE_GAME = $(OUT)/neuchre/neuchre$(EXE)

# What the code needs, whatever CFLAGS says. POSIX is declared only to the
# files that may use it; the window-size signal is an extension to it. With no
# errno to set, sqrt is an instruction, and a game starts without loading libm.
BASE = -std=c99 -I. -DMEMORY_EXTRAS -fno-math-errno
POSIX = -D_XOPEN_SOURCE=700 -D_DEFAULT_SOURCE -D_DARWIN_C_SOURCE
EXTRA = -include common/base/course_rand.h
$(BUILD)/common/os/posix/%.o: EXTRA = $(POSIX)
COMPILE = $(CC) $(BASE) $(EXTRA) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c $< -o $@
LINK = $(CC) $(CFLAGS) $(LDFLAGS) -o $@ $(filter %.o,$^) $(filter %.a,$^) $(LDLIBS) -lm

.PHONY: all neuchre run play install uninstall dist clean FORCE
.SECONDARY:
.DELETE_ON_ERROR:

all: $(GAME) $(NEUCHRE_GAME)
neuchre: $(NEUCHRE_GAME)
ifneq ($(EXE),)
.PHONY: game
game: $(GAME)
endif

run: $(GAME)
	$(GAME)

play: $(GAME)
	$(GAME) --play

# The extras are archives, so that a grader's own main.c links none of them.
$(GAME): $(call objects,$(COURSE)) $(BUILD)/memory.a $(BUILD)/common.a
	$(LINK)

$(NEUCHRE_GAME): $(call objects,$(NEUCHRE)) $(BUILD)/common.a
	$(LINK)

$(BUILD)/memory.a: $(call objects,$(MEMORY))
$(BUILD)/common.a: $(call objects,$(COMMON))
$(BUILD)/%.a:
	@rm -f $@
	$(AR) rcs $@ $^

$(BUILD)/%.o: %.c $(BUILD)/settings
	@mkdir -p $(@D)
	$(COMPILE)

# Changes when the compiler, its flags or the deck do, which rebuilds all.
SETTINGS = $(subst ',,$(CC) $(CPPFLAGS) $(CFLAGS) $(LDFLAGS) $(DECK))
$(BUILD)/settings: FORCE
	@mkdir -p $(@D)
	@echo '$(SETTINGS)' | cmp -s - $@ || echo '$(SETTINGS)' > $@

install: all
	mkdir -p "$(DESTDIR)$(BINDIR)" "$(DESTDIR)$(MANDIR)" "$(DESTDIR)$(COMPLETIONDIR)"
	install -m 755 $(GAME) "$(DESTDIR)$(BINDIR)/memory$(EXE)"
	install -m 755 $(NEUCHRE_GAME) "$(DESTDIR)$(BINDIR)/neuchre$(EXE)"
	set -e; for game in memory neuchre; do \
	    sed 's/@VERSION@/$(VERSION)/' docs/$$game.6 > $(BUILD)/$$game.6; \
	    install -m 644 $(BUILD)/$$game.6 "$(DESTDIR)$(MANDIR)"; \
	    install -m 644 docs/completion.bash "$(DESTDIR)$(COMPLETIONDIR)/$$game"; \
	done

uninstall:
	for game in memory neuchre; do \
	    rm -f "$(DESTDIR)$(BINDIR)/$$game$(EXE)" "$(DESTDIR)$(MANDIR)/$$game.6" \
	        "$(DESTDIR)$(COMPLETIONDIR)/$$game"; \
	done

DIST = memory-$(VERSION)
dist:
	rm -rf $(BUILD)/$(DIST)
	mkdir -p $(BUILD)/$(DIST)
	cp -R $(COURSE) *.h Makefile README.md LICENSE firstShuffle_Seq.txt .ci \
	    .clang-format .clang-tidy common memory neuchre tests tools docs \
	    $(BUILD)/$(DIST)
	rm -f $(BUILD)/$(DIST)/neuchre/neuchre $(BUILD)/$(DIST)/neuchre/neuchre.exe
	tar -czf $(BUILD)/$(DIST).tar.gz -C $(BUILD) $(DIST)
	rm -rf $(BUILD)/$(DIST)

clean:
	rm -rf build game game.exe neuchre/neuchre neuchre/neuchre.exe

-include tests/tests.mk tools/checks.mk
-include $(wildcard $(BUILD)/*.d $(BUILD)/*/*.d $(BUILD)/*/*/*.d $(BUILD)/*/*/*/*.d)
