# The wiring pictures, the schematics and the Wokwi files. They are committed, so a test checks them.

$(BUILD)/pictures/%.cjs: web/pictures/%.ts $(wildcard web/tests/*.ts) $(WEB_SOURCES) $(WEB_MODULES)
	@$(WEB_BUNDLE)

GOALS += pictures test-pictures
pictures: $(BUILD)/pictures/write.cjs | need-node
	@node $<

TESTS += test-pictures
test-pictures: $(BUILD)/pictures/pictures.test.cjs | need-node
	@node --test --test-reporter=spec $<
