# The grader. It builds the harness, the checks and the references for itself,
# with the compiler that marks the students, and keeps them in $(SUITES).

GRADER_SOURCES = $(wildcard grader/*.c grader/*/course.c \
    $(addsuffix /*.c,grader/base grader/compile grader/intake grader/results))
# Only what it needs of common/, so that the course suite is quick to start.
GRADER_COMMON = $(wildcard common/base/*.c common/input/*.c) \
    common/os/posix/files.c common/os/posix/system.c
GRADE = $(BUILD)/grader/grade
SUITES = $(BUILD)/suites
GRADER_ENV = CC="$(CC)" GRADE=$(GRADE) SUITES=$(SUITES)

$(BUILD)/grader/%.o: EXTRA = $(POSIX)
ifeq ($(origin CFLAGS),file)
$(BUILD)/grader/%.o: CFLAGS += -O0 # its time goes to the programs that it runs
endif
$(BUILD)/grader.a: $(call objects,$(filter-out grader/main.c,$(GRADER_SOURCES)))
# Nothing names a course, so the linker would not take one from a library.
GRADER_LIBS = $(call objects,$(wildcard grader/*/course.c)) $(BUILD)/grader.a $(BUILD)/common.a
$(GRADE): $(call objects,$(GRADER_SOURCES) $(GRADER_COMMON))
	$(LINK)

# Builds it quietly, and on every core. It waits for `all`, which shares objects.
.PHONY: grade grade-program
grade-program: | $(filter all,$(MAKECMDGOALS))
	@$(MAKE) -s $(JOBS) $(GRADE)

# The paths go through the environment, so neither make nor a shell reads them.
unexport FROM RUBRIC MARKS
grade: export GRADE_FROM := $(value FROM)
grade: export GRADE_RUBRIC := $(value RUBRIC)
grade: export GRADE_MARKS := $(value MARKS)
grade: grade-program
	$(if $(filter-out 0 1,$(UPDATE)),$(error UPDATE takes 1 or 0))
	@$(GRADER_ENV) $(GRADE) --out $(BUILD)/grades --suite $(SUITES) \
	    $${AS:+"--as=$$AS"} $${CORES:+"--cores=$$CORES"} $(if $(filter 1,$(UPDATE)),--update) \
	    $${GRADE_RUBRIC:+"--rubric=$$GRADE_RUBRIC"} \
	    $${GRADE_MARKS:+"--marks=$$GRADE_MARKS"} "$$GRADE_FROM"
