VERSION := 0.1.0

PREFIX ?= /usr/local
PKG_CONFIG ?= pkg-config
CFLAGS ?= -O2 -g
BUILD ?= build
PNG ?= 1

ifeq ($(PNG),0)
PNG_FLAGS = -DSHADOW_CTS_PNG=0
else
PNG_FLAGS = $(shell $(PKG_CONFIG) --cflags libpng)
PNG_LIBS = $(shell $(PKG_CONFIG) --libs libpng)
endif

# The EGL and GL headers give types only: libEGL is opened at run time.
BASE_FLAGS = -std=c23 -D_GNU_SOURCE -DSHADOW_CTS_VERSION='"$(VERSION)"' -I. -I$(BUILD) --embed-dir=. \
	-Wall -Wextra $(PNG_FLAGS) $(shell $(PKG_CONFIG) --cflags egl 2>/dev/null)
BASE_LIBS = $(PNG_LIBS) -ldl -lm

FOLDERS := $(patsubst %/.,%,$(wildcard suite/*/. suite/*/*/. suite/*/*/*/. cases/families/. cases/families/*/.))
EMBEDDED_FOLDERS := $(filter %/embedded,$(FOLDERS))
SUITE_SOURCES := $(sort $(wildcard $(FOLDERS:%=%/*.c)))
SUITE_OBJECTS := $(SUITE_SOURCES:%.c=$(BUILD)/%.o)
SCENE_FILES := $(sort $(wildcard cases/bugs/*.scene))
# Tables of the files that the program carries by the folderful.
EMBEDDED := $(BUILD)/scenes.inc $(BUILD)/pieces.inc
PROGRAM := $(BUILD)/shadow-cts
DRIVERS := tests/scripts/drivers
CHIPS := tests/scripts/chips
TRANSLATORS := tests/scripts/translators
DATA_DIR = $(DESTDIR)$(PREFIX)/share/shadow-cts
MAN_PAGE = $(DESTDIR)$(PREFIX)/share/man/man1/shadow-cts.1
COMPLETION = $(DESTDIR)$(PREFIX)/share/bash-completion/completions/shadow-cts

.PHONY: all setup run install uninstall dist clean always
.DELETE_ON_ERROR:

all: $(PROGRAM)

# Starts a recipe's line: says it in short, or in full with V=1, or not at all with -s.
SILENT := $(findstring s,$(firstword -$(MAKEFLAGS)))
show = $(if $(filter 1,$(V)),,@$(if $(SILENT),,echo '  $1';))

# `make -j setup run` must install before it compiles.
AFTER_SETUP := $(filter setup,$(MAKECMDGOALS))

setup:
	@tests/scripts/setup

$(BUILD)/scenes.inc: FILES = $(SCENE_FILES)
$(BUILD)/pieces.inc: FILES = $(sort $(wildcard $(EMBEDDED_FOLDERS:%=%/*.h)))
# Rows of {"NAME", TEXT}, replaced only when a file has come or gone.
$(EMBEDDED): always
	@mkdir -p $(@D)
	@rows=$$(printf '{"%s", (const char[]){\n\043embed "%s" suffix(, 0)\n}},\n' \
		$(foreach file,$(FILES),$(basename $(notdir $(file))) $(file))); \
		[ "$$rows" = "$$(cat $@ 2>/dev/null)" ] || echo "$$rows" >$@

# Objects for another machine, or for another value of PNG, must not be mixed with these.
$(BUILD)/target: always | $(AFTER_SETUP)
	@mkdir -p $(@D)
	@echo '__GNUC__ __clang_major__' | $(CC) -E -P - | awk '{ new = $$1 >= 16 || $$2 + 0 >= 22 } END { exit !new }' || \
		{ echo "shadow-cts needs GCC 16 or Clang 22, or later. Name one with CC; '$(CC)' is not one." >&2; exit 1; }
	@target="$$($(CC) -dumpmachine) PNG=$(PNG)"; [ "$$target" = "$$(cat $@ 2>/dev/null)" ] || echo "$$target" >$@

$(BUILD)/%.o: %.c Makefile $(BUILD)/target | $(AFTER_SETUP) $(EMBEDDED)
	@mkdir -p $(@D)
	$(call show,CC  $<) $(CC) $(BASE_FLAGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c $< -o $@

$(PROGRAM): $(BUILD)/runner.o $(SUITE_OBJECTS)
	$(call show,LD  $@) $(CC) $(CFLAGS) $(LDFLAGS) $^ $(BASE_LIBS) $(LDLIBS) -o $@
ifeq ($(PNG),0)
	@echo 'Built without libpng: failures get no pictures, and there is no --golden or --write-golden.'
endif

# DRIVER names a software driver of tests/scripts/drivers, or a chip, which draws nothing.
IS_CHIP = $(filter $(DRIVER),$(shell $(CHIPS) names))
# TRANSLATOR names one of tests/scripts/translators, whose baselines are for llvmpipe25.
run: DRIVER ?= $(if $(TRANSLATOR),llvmpipe25)
run: $(PROGRAM)
	$(if $(DRIVER),@$(DRIVERS) fetch '$(DRIVER)')
	$(if $(TRANSLATOR),@$(TRANSLATORS) fetch)
	$(call show,RUN $(PROGRAM)) $(if $(TRANSLATOR),$(TRANSLATORS) with '$(TRANSLATOR)') \
		$(if $(DRIVER),$(DRIVERS) with '$(DRIVER)') $(PROGRAM) \
		--baseline golden/baselines$(if $(TRANSLATOR),/translated,$(if $(IS_CHIP),/no-pixels)) $(if $(IS_CHIP),--no-pixels) \
		$(if $(PNG_LIBS),--golden golden --pictures few) \
		--junit results/junit.xml --html results/report.html $(ARGS)

install: $(PROGRAM)
	install -D -m 755 $(PROGRAM) "$(DESTDIR)$(PREFIX)/bin/shadow-cts"
	install -D -m 644 -t "$(DATA_DIR)/golden" golden/*.png
	install -D -m 644 -t "$(DATA_DIR)/golden/baselines" golden/baselines/*.txt
	install -D -m 644 -t "$(DATA_DIR)/golden/baselines/no-pixels" golden/baselines/no-pixels/*.txt
	install -D -m 644 -t "$(DATA_DIR)/golden/baselines/translated" golden/baselines/translated/*.txt
	install -D -m 755 -t "$(DATA_DIR)" tests/translators/round-trip
	install -D -m 644 docs/shadow-cts.1 "$(MAN_PAGE)"
	install -D -m 644 docs/shadow-cts.bash "$(COMPLETION)"

# Only what `install` put there: users keep baselines of their own beside ours.
uninstall:
	rm -f "$(DESTDIR)$(PREFIX)/bin/shadow-cts" "$(MAN_PAGE)" "$(COMPLETION)" "$(DATA_DIR)/round-trip"
	for file in golden/*.png golden/baselines/*.txt golden/baselines/*/*.txt; do rm -f "$(DATA_DIR)/$$file"; done
	for folder in golden/baselines/*/ golden/baselines golden ""; do rmdir "$(DATA_DIR)/$$folder" 2>/dev/null || true; done

dist:
	@mkdir -p $(BUILD)
	tar -czf $(BUILD)/shadow-cts-$(VERSION).tar.gz --sort=name --owner=0 --group=0 \
		--transform 's,^,shadow-cts-$(VERSION)/,' \
		Makefile README.md CHANGELOG.md runner.c .clang-format .clang-tidy cases docs golden suite tests

clean:
	rm -rf $(BUILD)

include tests/tests.mk
-include $(wildcard $(BUILD)/*.d $(BUILD)/*/*.d $(BUILD)/*/*/*.d $(BUILD)/*/*/*/*.d $(BUILD)/*/*/*/*/*.d)
