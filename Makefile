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
BASE_FLAGS = -std=c11 -D_GNU_SOURCE -DSHADOW_CTS_VERSION='"$(VERSION)"' -I. -I$(BUILD) -Wall -Wextra \
	$(PNG_FLAGS) $(shell $(PKG_CONFIG) --cflags egl 2>/dev/null)
BASE_LIBS = $(PNG_LIBS) -ldl -lm

FOLDERS := $(patsubst %/.,%,$(wildcard suite/*/. suite/*/*/. suite/*/*/*/. cases/families/. cases/families/*/.))
EMBEDDED_FOLDERS := $(filter %/embedded,$(FOLDERS))
SUITE_SOURCES := $(sort $(wildcard $(FOLDERS:%=%/*.c)))
SUITE_OBJECTS := $(SUITE_SOURCES:%.c=$(BUILD)/%.o)
# Real files that the program carries: `#include "PATH.inc"` gives the bytes of PATH, and a zero.
EMBEDDED := $(patsubst %,$(BUILD)/%.inc,$(wildcard $(EMBEDDED_FOLDERS:%=%/*)))
EMBEDDED += $(BUILD)/cases/quick.txt.inc
# The kept scenes, as rows of {"NAME", TEXT}.
SCENE_FILES := $(sort $(wildcard cases/bugs/*.scene))
EMBEDDED += $(BUILD)/cases/scenes.inc
# The pieces of C among them, likewise.
PIECES := $(filter %.h.inc,$(EMBEDDED))
EMBEDDED += $(BUILD)/pieces.inc
PROGRAM := $(BUILD)/shadow-cts
DRIVERS := tests/scripts/drivers
CHIPS := tests/scripts/chips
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

AS_BYTES = od -An -v -to1 | sed "s/ \([0-7]*\)/'\\\\\1',/g"

$(BUILD)/%.inc: %
	@mkdir -p $(@D)
	@{ cat $< | $(AS_BYTES); echo 0; } >$@

# The folder changes when a file comes or goes; the result is replaced only if it then differs.
$(BUILD)/cases/scenes.inc: $(BUILD)/cases/scenes.new
	@cmp -s $< $@ || cp $< $@

$(BUILD)/cases/scenes.new: cases/bugs/. $(SCENE_FILES)
	@mkdir -p $(@D)
	@for name in $(sort $(SCENE_FILES:cases/bugs/%.scene=%)); do \
		printf '{"%s", (const char[]){%s0}},\n' "$$name" \
			"$$(cat "cases/bugs/$$name.scene" | $(AS_BYTES) | tr -d '\n')"; \
	done >$@

$(BUILD)/pieces.inc: $(PIECES) $(EMBEDDED_FOLDERS)
	@for piece in $(PIECES); do \
		printf '{"%s", (const char[]){%s}},\n' "$$(basename "$$piece" .h.inc)" "$$(cat "$$piece")"; \
	done >$@

.SECONDARY: $(EMBEDDED)

# Objects for another machine, or for another value of PNG, must not be mixed with these.
$(BUILD)/target: always | $(AFTER_SETUP)
	@mkdir -p $(@D)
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
run: $(PROGRAM)
	$(if $(DRIVER),@$(DRIVERS) fetch '$(DRIVER)')
	$(call show,RUN $(PROGRAM)) $(if $(DRIVER),$(DRIVERS) with '$(DRIVER)') $(PROGRAM) \
		--baseline golden/baselines$(if $(IS_CHIP),/no-pixels --no-pixels) \
		$(if $(PNG_LIBS),--golden golden --pictures few) \
		--junit results/junit.xml --html results/report.html $(ARGS)

install: $(PROGRAM)
	install -D -m 755 $(PROGRAM) "$(DESTDIR)$(PREFIX)/bin/shadow-cts"
	install -D -m 644 -t "$(DATA_DIR)/golden" golden/*.png
	install -D -m 644 -t "$(DATA_DIR)/golden/baselines" golden/baselines/*.txt
	install -D -m 644 -t "$(DATA_DIR)/golden/baselines/no-pixels" golden/baselines/no-pixels/*.txt
	install -D -m 644 docs/shadow-cts.1 "$(MAN_PAGE)"
	install -D -m 644 docs/shadow-cts.bash "$(COMPLETION)"

# Only what `install` put there: users keep baselines of their own beside ours.
uninstall:
	rm -f "$(DESTDIR)$(PREFIX)/bin/shadow-cts" "$(MAN_PAGE)" "$(COMPLETION)"
	for file in golden/*.png golden/baselines/*.txt golden/baselines/no-pixels/*.txt; do rm -f "$(DATA_DIR)/$$file"; done
	for folder in golden/baselines/no-pixels golden/baselines golden ""; do rmdir "$(DATA_DIR)/$$folder" 2>/dev/null || true; done

dist:
	@mkdir -p $(BUILD)
	tar -czf $(BUILD)/shadow-cts-$(VERSION).tar.gz --sort=name --owner=0 --group=0 \
		--transform 's,^,shadow-cts-$(VERSION)/,' \
		Makefile README.md CHANGELOG.md runner.c .clang-format .clang-tidy cases docs golden suite tests

clean:
	rm -rf $(BUILD)

include tests/tests.mk
-include $(wildcard $(BUILD)/*.d $(BUILD)/*/*.d $(BUILD)/*/*/*.d $(BUILD)/*/*/*/*.d)
