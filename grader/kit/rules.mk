
# make game            builds ./game
# make test            runs the grader's checks, and says what to fix first
# make test ONLY=name  runs one check, and shows what your code printed
# make submit          writes a4.zip, to hand in, and says what it would get
# make clean           removes all that those have made

CFLAGS = -Wall -g

# These make rand() give the course's deals on every system.
RAND = checker/common/base/course_rand
SAME_DEALS = -Ichecker -include $(RAND).h $(RAND).c

game: $(SOURCES) $(wildcard *.h)
	$(CC) $(STANDARD) $(CFLAGS) -o game $(SOURCES) $(SAME_DEALS) -lm

CHECK = CC="$(CC)" sh checker/grade.sh $(COURSE)

test:
	@$(CHECK) "$$ONLY"

submit: $(HAND_IN)
	@command -v zip > /dev/null || { echo "zip is not installed." \
	    "Install it, or zip these files yourself: $(HAND_IN)" >&2; exit 1; }
	@rm -f a4.zip
	@zip -q a4.zip $(HAND_IN)
	@echo "Wrote a4.zip, which holds $(HAND_IN). This is what it would get:"
	@$(CHECK) | awk -v RS= '{ verdict = $$0 } END { print NR ? verdict : \
	    "The checks could not be run, but you can still hand it in." }'

clean:
	rm -rf game game.dSYM a4.zip checker/build

.PHONY: test submit clean
