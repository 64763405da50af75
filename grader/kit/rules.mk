
# make game     builds ./game
# make test     runs the grader's checks, and says what to fix first
# make submit   writes a4.zip, to hand in
# make clean    removes all that those have made

CFLAGS = -Wall -g

# These make rand() give the course's deals on every system.
RAND = checker/common/base/course_rand
SAME_DEALS = -Ichecker -include $(RAND).h $(RAND).c

game: $(SOURCES) $(wildcard *.h)
	$(CC) $(STANDARD) $(CFLAGS) -o game $(SOURCES) $(SAME_DEALS) -lm

test:
	@CC="$(CC)" sh checker/grade.sh --out checker/build/last --check $(COURSE) .

submit: $(HAND_IN)
	@command -v zip > /dev/null || { echo "zip is not installed." \
	    "Install it, or zip these files yourself: $(HAND_IN)" >&2; exit 1; }
	@rm -f a4.zip
	@zip -q a4.zip $(HAND_IN)
	@echo "Hand in a4.zip. It holds $(HAND_IN)."

clean:
	rm -rf game game.dSYM a4.zip checker/build

.PHONY: test submit clean
