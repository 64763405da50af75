# The grader. It builds the harness, the checks and the references for itself,
# with the compiler that marks the students.

GRADER_SOURCES = $(wildcard grader/*.c grader/intake/*.c grader/*/course.c)
$(BUILD)/grader/%.o: EXTRA = $(POSIX)
$(BUILD)/grader.a: $(call objects,$(filter-out grader/main.c,$(GRADER_SOURCES)))
GRADER_LIBS = $(BUILD)/grader.a $(BUILD)/common.a
