# The pin finder: a program of its own, with its dialogue in finder/ and its port in firmware/finder/.

FINDER := $(BUILD)/simon-finder.hex
FINDER_DIALOGUE := $(wildcard finder/*.c)
FINDER_OWN := $(FINDER_DIALOGUE) $(wildcard firmware/finder/*.c)
FINDER_HEADERS := $(wildcard finder/*.h firmware/finder/*.h) $(FIRMWARE_HEADERS)
FINDER_BORROWS := src/simon/base/timer.c src/simon/text/printer.c

# The linker drops all of the console but its printer.
$(FINDER:.hex=.elf): $(FINDER_OWN) $(FINDER_BORROWS) src/simon/console/console.c \
		$(addprefix firmware/,clock.c power.c uart.c) $(FINDER_HEADERS) mk/firmware.mk | need-avr
	@echo "Compiling the finder"
	@mkdir -p $(@D)
	@avr-gcc -Isrc -Ifirmware/finder $(AVR_CFLAGS) $(filter %.c,$^) -o $@
