# Everything that checks the suite itself. See docs/testing.md.

FAULTY := $(BUILD)/libfaulty-egl.so
LAWFUL := $(BUILD)/liblawful-egl.so
wrapper_objects = $(patsubst %.c,$(BUILD)/pic/%.o,$(wildcard tests/$1/*.c tests/wrapper/*.c) \
	suite/util/memory.c suite/util/system.c suite/util/text.c)
CHECK_OBJECTS := $(patsubst %.c,$(BUILD)/%.o,$(wildcard tests/unit/*.c tests/program/*.c) tests/main.c)
FUZZERS := $(patsubst tests/fuzz/fuzz_%.c,%,$(wildcard tests/fuzz/fuzz_*.c))
C_FILES := $(wildcard runner.c $(addsuffix /*.[ch],$(filter-out %/embedded,$(FOLDERS))) tests/*.[ch] tests/*/*.[ch])
# These go into reproducers and pages. clang-tidy sees the headers where the program includes them.
FORMATTED := $(C_FILES) $(wildcard $(EMBEDDED_FOLDERS:%=%/*.h) $(EMBEDDED_FOLDERS:%=%/*.js))
test_groups = $(foreach name,$(patsubst tests/$1/test_%.c,%,$(wildcard tests/$1/test_*.c)),TEST_GROUP($(name),$2))
TEST_FLAGS = -DBUILD_FOLDER='"$(abspath $(BUILD))"' -DSOURCE_FOLDER='"$(CURDIR)"' \
	-DTEST_GROUPS='$(call test_groups,unit,0) $(call test_groups,program,1)'
SANITIZE := -O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all
CHECK_LIBS ?= $(shell $(PKG_CONFIG) --libs check)
CLANG ?= clang-22
CLANG_FORMAT ?= clang-format-22
CLANG_TIDY ?= clang-tidy-22
FUZZ_SECONDS ?= 20
QUICK_SECONDS ?= 10

.PHONY: bench-peer bench-exploring bench-work bench-commands
.PHONY: arm-drivers test-chips chip-baselines
.PHONY: test-translators translator-baselines
.PHONY: test test-sanitized test-drivers test-faults test-rules test-census test-spread renew-catchers renew-quick test-lawful test-builds test-browser test-piglit test-install fuzz bench measure-exploring measure-triage lint lint-text format renew-docs test-programs baselines

# Where llvmpipe is only the ground under a test of the suite, it may compile plainer code, in a
# third of the time. Without threads it has no races. test-drivers and bench take it as it comes.
QUICK_LLVMPIPE := GALLIVM_PERF=nopt LP_NATIVE_VECTOR_WIDTH=128 LP_NUM_THREADS=0

$(BUILD)/tests/%.o: BASE_FLAGS += $(TEST_FLAGS)
$(BUILD)/tests/main.o: tests/unit tests/program

# Without the user's CFLAGS: a sanitized library could not be preloaded into a reproducer.
$(BUILD)/pic/%.o: %.c | $(AFTER_SETUP)
	@mkdir -p $(@D)
	$(call show,CC  $<) $(CC) $(BASE_FLAGS) -O2 -g -fPIC -fvisibility=hidden -MMD -MP -c $< -o $@

$(FAULTY): $(call wrapper_objects,faulty)
$(LAWFUL): $(call wrapper_objects,lawful)
$(FAULTY) $(LAWFUL):
	$(call show,LD  $@) $(CC) -shared -Wl,-Bsymbolic $^ \
		-Wl,--no-as-needed $(shell $(PKG_CONFIG) --libs egl) -ldl -lm -o $@

$(BUILD)/check: $(CHECK_OBJECTS)
$(BUILD)/check: LDLIBS += $(CHECK_LIBS)
$(BUILD)/check-faults: $(addprefix $(BUILD)/tests/,check_faults.o quiet_run.o faulty/faults.o)
$(BUILD)/bench: $(addprefix $(BUILD)/tests/,bench.o quiet_run.o)
$(BUILD)/choose-quick: $(patsubst %.c,$(BUILD)/%.o,$(wildcard tests/quick/*.c))
$(BUILD)/check $(BUILD)/check-faults $(BUILD)/bench $(BUILD)/choose-quick: $(SUITE_OBJECTS)
	$(call show,LD  $@) $(CC) $(CFLAGS) $(LDFLAGS) $^ $(BASE_LIBS) $(LDLIBS) -o $@

# What several of the checks use, so that they can then run side by side.
test-programs: $(PROGRAM) $(BUILD)/check $(BUILD)/check-faults $(FAULTY) $(LAWFUL)

test: $(BUILD)/check $(PROGRAM) $(FAULTY) $(LAWFUL)
	@tests/scripts/check-structure $(SUITE_OBJECTS)
	$(QUICK_LLVMPIPE) $(BUILD)/check

# The tests of what is printed from the program's tables leave what they expect in the build folder.
renew-docs: $(BUILD)/check
	rm -rf $(BUILD)/coverage.md $(BUILD)/renewed
	-CK_RUN_CASE=basis $(BUILD)/check >/dev/null
	-CK_RUN_CASE=known_bugs $(BUILD)/check >/dev/null
	cp $(BUILD)/coverage.md docs/coverage.md
	cp -R $(BUILD)/renewed/. .

# With the usual 256 MB of quarantine, half of the time goes into faulting in new pages.
test-sanitized:
	ASAN_OPTIONS=quarantine_size_mb=16:malloc_context_size=4:$$ASAN_OPTIONS \
		$(MAKE) BUILD=$(BUILD)/sanitized CFLAGS='$(SANITIZE)' test

test-drivers: $(PROGRAM) $(FAULTY)
	$(DRIVERS) fetch
	tests/scripts/test-drivers $(PROGRAM) $(BUILD)/drivers
	tests/scripts/test-schema $(PROGRAM) $(FAULTY) $(BUILD)

# DRIVER may name some of the eight, and ARGS some cases.
baselines: $(PROGRAM)
	SELECTION='$(ARGS)' tests/scripts/renew-baselines $(PROGRAM) $(BUILD)/baselines $(DRIVER)

# The chips that have a baseline, or those in DRIVER. `make test-chips DRIVER=all` runs every case on each.
LISTED_CHIPS = $(or $(filter-out all,$(DRIVER)),$(basename $(notdir $(wildcard golden/baselines/no-pixels/*.txt))))

arm-drivers:
	$(CHIPS) fetch $$($(CHIPS) names arm)

# CI's selection is on three chips whose drivers Debian builds, and whose shims are small.
test-chips: $(PROGRAM)
	$(if $(DRIVER),,CASES='found builtin language state') tests/scripts/test-chips $(PROGRAM) $(BUILD)/chips \
		$(if $(DRIVER),$(LISTED_CHIPS),nv40 rv380 rv770)

chip-baselines: $(PROGRAM)
	tests/scripts/renew-baselines $(PROGRAM) $(BUILD)/baselines $(LISTED_CHIPS)

# All three, or those in TRANSLATOR. `make test-translators STEP=1` runs every case.
LISTED_TRANSLATORS = $(or $(TRANSLATOR),$(shell $(TRANSLATORS) names))

test-translators: $(PROGRAM)
	tests/scripts/test-translators $(PROGRAM) $(BUILD)/translators $(or $(STEP),151) $(LISTED_TRANSLATORS)

translator-baselines: $(PROGRAM)
	$(TRANSLATORS) fetch
	TRIGGER_TIME=300 tests/scripts/renew-baselines $(PROGRAM) $(BUILD)/baselines $(LISTED_TRANSLATORS)

# On Mesa 25, which has shadow2DProjEXT. The shader cache spares each fault most of the compiling.
test-faults: $(BUILD)/check-faults $(FAULTY)
	$(DRIVERS) fetch llvmpipe25
	$(QUICK_LLVMPIPE) MESA_SHADER_CACHE_DISABLE=false MESA_SHADER_CACHE_DIR=$(abspath $(BUILD))/shader-cache \
		$(DRIVERS) with llvmpipe25 $(BUILD)/check-faults $(FAULTY) tests/faulty/catchers.txt \
		$(BUILD)/catchers.txt $(if $(ALL),all,listed) $(if $(FAULT),'$(FAULT)')

renew-catchers: test-faults
	cp $(BUILD)/catchers.txt tests/faulty/catchers.txt

renew-quick: $(BUILD)/choose-quick
	$< $(QUICK_SECONDS) >$(BUILD)/quick.txt
	cp $(BUILD)/quick.txt cases/quick.txt

# REGISTRY is a gl.xml of Khronos's, and GLSL_SPEC, if given, their GLSLangSpec.4.60.html.
test-census: $(BUILD)/check
	tests/scripts/registry-names $(REGISTRY) >$(BUILD)/registry.txt
	$(if $(GLSL_SPEC),tests/scripts/glsl-names $(GLSL_SPEC) >>$(BUILD)/registry.txt)
	CENSUS_NAMES=$(BUILD)/registry.txt CK_RUN_CASE=census $(BUILD)/check

test-rules: $(BUILD)/check
	ALL_RULES=1 CK_RUN_CASE=rules $(BUILD)/check

# Not for CI: it takes about five minutes.
test-spread: $(PROGRAM) $(BUILD)/check-faults $(FAULTY)
	$(DRIVERS) fetch softpipe25
	$(BUILD)/check-faults --list | tests/scripts/test-spread $(PROGRAM) $(FAULTY) $(BUILD)/spread

test-lawful: $(BUILD)/check $(PROGRAM) $(FAULTY) $(LAWFUL)
	$(DRIVERS) fetch softpipe25 llvmpipe25
	CK_INCLUDE_TAGS=mesa25 $(DRIVERS) with softpipe25 $(BUILD)/check
	$(QUICK_LLVMPIPE) tests/scripts/test-lawful $(PROGRAM) $(LAWFUL) $(BUILD)/lawful $(if $(RUN),'$(RUN)')

test-builds: $(PROGRAM)
	+tests/scripts/test-builds $(PROGRAM) $(BUILD) $(CLANG)

test-browser: $(PROGRAM) $(FAULTY)
	$(DRIVERS) fetch
	$(QUICK_LLVMPIPE) tests/scripts/test-browser $(PROGRAM) $(FAULTY)

test-piglit: $(PROGRAM) $(FAULTY)
	$(DRIVERS) fetch
	tests/scripts/test-piglit $(PROGRAM) $(FAULTY)

test-install:
	+tests/scripts/test-install $(CLANG)

fuzz: $(BUILD)/fuzz/seeds
	$(MAKE) BUILD=$(BUILD)/fuzz CC=$(CLANG) CFLAGS='$(SANITIZE) -fsanitize=fuzzer-no-link' $(FUZZERS:%=fuzz-%)

fuzz-%: $(BUILD)/tests/fuzz/fuzz_%.o $(BUILD)/tests/fuzz/entry.o $(SUITE_OBJECTS)
	$(CC) $(CFLAGS) -fsanitize=fuzzer $^ $(BASE_LIBS) -o $(BUILD)/$@
	@mkdir -p $(BUILD)/corpus-$*
	$(BUILD)/$@ -max_total_time=$(FUZZ_SECONDS) -timeout=10 -verbosity=0 -print_final_stats=1 \
		-artifact_prefix=$(BUILD)/ $(BUILD)/corpus-$* $(if $(filter scene,$*),$(BUILD)/seeds,golden)

# Every 25th case, with no more than four probes, and the scene files.
$(BUILD)/fuzz/seeds: $(PROGRAM)
	@rm -rf $@ && mkdir -p $@ && cp docs/scenes/*.scene $(SCENE_FILES) $@
	@$(PROGRAM) --list | awk 'NR % 25 == 0' | while read -r name; do \
		$(PROGRAM) --dump $$name | awk '!/^probe/ || n++ < 4' >$@/$$name; done

# Not for CI: up to a minute for each fault. With MUTANTS, a script that takes `list` and
# `run NAME COMMAND...`, it measures those bugs instead.
measure-exploring: $(PROGRAM) $(BUILD)/check-faults $(FAULTY)
ifdef MUTANTS
	$(MUTANTS) list | tests/scripts/measure-exploring $(PROGRAM) golden/baselines/softpipe25.txt \
		$(BUILD)/explored-mutants $(MUTANTS) run
else
	$(DRIVERS) fetch softpipe25
	$(BUILD)/check-faults --list | $(DRIVERS) with softpipe25 tests/scripts/measure-exploring $(PROGRAM) \
		golden/baselines/softpipe25.txt $(BUILD)/explored-faults tests/scripts/with-fault $(FAULTY)
endif

# Not for CI: some seconds for every tenth fault, and minutes for the scenes of a new seed.
measure-triage: $(PROGRAM) $(BUILD)/check-faults $(FAULTY)
	$(DRIVERS) fetch angle softpipe25
	status=0; for name in angle softpipe25; do \
		with="$(DRIVERS) with $$name" file=golden/baselines/$$name.txt out=$(BUILD)/triaged/$$name; \
		measure="$$with env OPTIONS=--trigger-time=60 tests/scripts/measure-triage $(PROGRAM) $$file $$out"; \
		$$measure || status=1; \
		$(BUILD)/check-faults --list | awk 'NR % 10 == 3' | $$measure $(FAULTY) tests/faulty/catchers.txt || status=1; \
		$$with $(PROGRAM) --explore 900 --count 5000 --baseline $$file --out $$out/explored || status=1; \
	done; exit $$status

# One after another, so that none slows another down. ROUNDS=10 repeats the cases, to show leaks.
bench:
	for part in $(if $(ROUNDS),work) peer exploring commands; do $(MAKE) bench-$$part || exit; done

bench-peer bench-exploring: bench-%: $(BUILD)/bench
	$< $* $(if $(PEER),'$(PEER)')

bench-work: $(BUILD)/bench
	$(if $(DRIVER),$(DRIVERS) fetch '$(DRIVER)' && $(DRIVERS) with '$(DRIVER)') $< work \
		$(if $(IS_CHIP),--no-pixels) $(ARGS)

bench-commands: $(PROGRAM) $(FAULTY)
	$(DRIVERS) fetch softpipe25
	$(DRIVERS) with softpipe25 tests/scripts/bench-commands $^ $(BUILD)/benched $(if $(COMMAND),'$(COMMAND)')

lint: lint-text $(patsubst %.c,$(BUILD)/%.linted,$(filter %.c,$(C_FILES)))

lint-text:
	$(CLANG_FORMAT) --dry-run --Werror $(FORMATTED)
	shellcheck tests/scripts/* tests/translators/* docs/shadow-cts.bash $(wildcard .ci/run)

# The analyzer follows each function as far as in clang's shallow mode. Its deep one takes twice as long.
# It knows only the older va_start.
TIDY_FLAGS = -fno-caret-diagnostics -Xclang -analyzer-config -Xclang max-nodes=75000 \
	-D__builtin_c23_va_start=__builtin_va_start

# A file is linted again only when it or one of its headers has changed.
$(BUILD)/%.linted: %.c .clang-tidy | $(EMBEDDED)
	@mkdir -p $(@D)
	$(call show,LINT $<) $(CC) $(BASE_FLAGS) $(TEST_FLAGS) -Wconversion -Wmissing-prototypes -Werror \
		-fsyntax-only -MMD -MP -MT $@ -MF $@.d $< && \
		$(CLANG_TIDY) --quiet $< -- $(BASE_FLAGS) $(TEST_FLAGS) $(TIDY_FLAGS)
	@touch $@

format:
	$(CLANG_FORMAT) -i $(FORMATTED)
