// A box that a servo opens for the right code. After three wrong codes the players must wait.
// It is dark until the arming switch is closed, and opening that switch shuts the box again.
// A power cut changes none of that.
// Never let this hold a room's only exit: see docs/props.md.
//
// Install: "Servo" by Arduino and "LiquidCrystal I2C" by Frank de Brabander, from
//          Tools > Manage Libraries.
// Wire:    the arming switch from pin 2 to GND.
//          The servo's signal to pin 3. Give it a 5 V supply of its own, and join the two GNDs.
//          The LCD's GND to GND, VCC to 5V, SDA to A4 and SCL to A5.
// That is for an Uno or a Nano. On another board use its SDA and SCL pins: a Leonardo's are 2 and
// 3, so move the switch and the servo. For a Pico or an ESP32, read docs/boards.md first.
// Blank? Turn the contrast screw on the LCD's backpack, and then try the address 0x3F.
#include <LiquidCrystal_I2C.h>
#include <Servo.h>
#include <SimonSays.h>

// LEDs on pins 5 to 8, buttons on 9 to 12, buzzer on 4. For buttons to 5 V, write ButtonsTo5V.
SimonToy simon(SimonToy::WiringD5, SimonToy::ButtonsToGround);
// A SimonSays has all these calls too. With only these parts, there is room for more of your own.
SimonRecords records(simon);
SimonProp prop(simon);
SimonMemory propMemory(prop, records);
SimonRoom room(prop);

LiquidCrystal_I2C lcd(0x27, 16, 2);
Servo latch;

const char *code = "1,1,3,4,2"; // buttons, from 1 to 4
const byte armPin = 2;
const byte servoPin = 3;
const int shutAngle = 0;
const int openAngle = 90;
const int tries = 3;

bool began = false;
const char *shownText = nullptr;
int shownNumber = 0;

// Drawing is slow, so it is done only when there is something new to show.
void show(const char *text, int number = 0)
{
    if (text == shownText && number == shownNumber) {
        return;
    }
    shownText = text;
    shownNumber = number;
    lcd.clear();
    lcd.print(text);
    if (number > 0) {
        lcd.print(number);
    }
}

void setup()
{
    lcd.init();
    lcd.backlight();

    prop.setCode(code);
    prop.setArmPin(armPin);
    room.setTries(tries, 30);
    room.allowMaster(); // so that it stays solved until it is disarmed
    began = simon.begin();
    Serial.begin(9600);
    simon.printError(Serial);

    latch.write(prop.isSolved() ? openAngle : shutAngle); // or attach() would turn it to 90
    latch.attach(servoPin);
}

void loop()
{
    simon.update();
    latch.write(prop.isSolved() ? openAngle : shutAngle);
    if (!began) {
        show("See the Monitor");
    } else if (!prop.isArmed()) {
        show("Not armed");
    } else if (prop.isSolved()) {
        show("Open!");
    } else if (room.secondsToWait() > 0) {
        show("Seconds left: ", room.secondsToWait());
    } else {
        show("Tries left: ", tries - room.wrongTries());
    }
}
