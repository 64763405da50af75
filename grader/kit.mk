# What a teacher hands out: the students' kits, and Gradescope's autograders.

KIT_COURSES = $(patsubst grader/%/course.c,%,$(wildcard grader/*/course.c))
MAIN_OF_kit = grader/kit/main.c
MAIN_OF_gradescope = grader/main.c
PACKED = $(MAIN_OF_kit) $(GRADER_SOURCES) $(GRADER_COMMON)
pack = set -e; for course in $(KIT_COURSES); do \
    CC="$(CC)" GRADE=$(GRADE) OBJECTS=$(BUILD) sh grader/kit/pack.sh $(1) $$course $(2) \
    $(MAIN_OF_$(1)) $(PACKED); done

.PHONY: kit gradescope test-zips test-kits test-gradescope
kit:
	@$(MAKE) -s $(JOBS) $(call objects,$(PACKED))
	@$(call pack,kit,$(BUILD))

gradescope: export GRADE_RUBRIC := $(value RUBRIC)
gradescope:
	@$(MAKE) -s $(JOBS) $(GRADE) $(call objects,$(PACKED))
	@$(call pack,gradescope,$(BUILD))

# These tests need zip and unzip, so they are not part of `make test`.
grader: test-zips test-kits test-gradescope

ZIP_TEST = $(BUILD)/tests/grader/intake_zips
$(ZIP_TEST): $(ZIP_TEST).o $(BUILD)/support.a $(GRADER_LIBS)
	$(LINK_TEST)
test-objects: $(ZIP_TEST).o
test-zips: $(ZIP_TEST)
	@$(TEST_ENV) sh tests/run.sh $(ZIP_TEST)

# They pack into a folder of their own, and leave the teacher's zips alone.
TRIAL = $(BUILD)/trial
test-kits: $(GAME) $(call objects,$(PACKED))
	@$(call pack,kit,$(TRIAL)) > /dev/null
	@CC="$(CC)" GAME=$(GAME) sh tests/grader/kits.sh $(TRIAL)

test-gradescope: export GRADE_RUBRIC := tests/grader/gradescope.csv
test-gradescope: $(GRADE) $(call objects,$(PACKED))
	@$(call pack,gradescope,$(TRIAL)) > /dev/null
	@sh tests/grader/gradescope.sh $(TRIAL)
