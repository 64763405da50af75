# What a teacher hands out: the students' kits, and Gradescope's autograders.

# These tests need zip and unzip, so they are not part of `make test`.
ZIP_TEST = $(BUILD)/tests/grader/intake_zips
$(ZIP_TEST).o: $(CMOCKA)/libs
$(ZIP_TEST): $(ZIP_TEST).o $(BUILD)/support.a $(GRADER_LIBS)
	$(LINK_TEST)

.PHONY: test-zips
grader: test-zips
test-objects: $(ZIP_TEST).o
test-zips: $(ZIP_TEST)
	@$(TEST_ENV) sh tests/run.sh $(ZIP_TEST)
