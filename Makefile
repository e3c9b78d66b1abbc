# `make help` lists the targets. Each part of the project has its rules in mk/.

# Other tools put a BUILD of their own in the environment, so only a typed one counts.
ifneq ($(origin BUILD),command line)
override BUILD := build
endif
VERSION := $(shell sed -n 's/.*define SIMON_VERSION "\(.*\)"/\1/p' src/simon/base/version.h)

# A newer compiler's new warning must not stop a beginner's build, so only CI makes them errors.
WARNINGS := -Wall -Wextra -Wconversion $(if $(CI),-Werror)
HOST_CFLAGS := -std=c11 -D_GNU_SOURCE -O2 -g $(WARNINGS)

.DEFAULT_GOAL := firmware
.DELETE_ON_ERROR:
.SECONDARY:
MAKEFLAGS += --no-builtin-rules --no-print-directory

# Users' text reaches a shell only through this.
quote = '$(subst ','\'',$1)'

# Each file in mk/ adds its own targets to these. Whatever is not in GOALS is refused.
GOALS := test lint clean help
TESTS :=
LINTS :=

# Later files use the variables of the first ones. The last need every goal.
FIRST := mk/options.mk mk/firmware.mk mk/sim.mk mk/flash.mk mk/finder.mk mk/web.mk
LAST := mk/refusals.mk mk/clean.mk
include $(FIRST) $(filter-out $(FIRST) $(LAST),$(sort $(wildcard mk/*.mk))) $(LAST)

.PHONY: $(GOALS) $(LINTS) FORCE

# These take minutes, so they use every core, and two jobs more for those that wait on a port or a
# browser. They install first, as that may ask for a password.
IN_PARALLEL = $(MAKE) $(if $(filter -j%,$(MAKEFLAGS)),,-j$$(($$(getconf _NPROCESSORS_ONLN) + 2))) --output-sync=target

test: need-node+browser+avr+cc+cxx+sim+player+cmocka+avrdude+optiboot+arduino+zip+unzip+git
	+@$(IN_PARALLEL) $(TESTS)
	@echo "All tests passed."

lint: need-node+lint+avr+cc+cxx+sim+player+cmocka+arduino
	+@$(IN_PARALLEL) $(LINTS)
	@echo "The linters found nothing."

# A prerequisite such as need-avr+cc installs what those groups of tools/packages.txt lack.
# Each is phony, since make would otherwise leave it until the other prerequisites are built.
NEEDS := $(sort $(shell grep -oh 'need-[a-z][a-z+]*' $(MAKEFILE_LIST)))
.PHONY: $(NEEDS)
$(NEEDS): need-%:
	@tools/need.sh $(subst +, ,$*)

help:
	@cat mk/help.txt
