// The room of docs/props.md, with sound clips from a DFPlayer Mini: six lit buttons, three stages,
// a magnet lock on A5, and a game master on the serial port. With no DFPlayer it works in silence.
// Never let this hold a room's only exit. It fits an Uno, a Nano or a Mega, but not a Leonardo.
//
// Install: "DFRobotDFPlayerMini" by DFRobot, from Tools > Manage Libraries.
// Wire:    the DFPlayer's RX to A3 through 1k, its VCC to 5V and its GND to GND. Leave A2 free.
//          A speaker of up to 3 W between its SPK1 and SPK2.
// Put on its card, in a folder named mp3: 0001.mp3 and 0002.mp3 for the first two stages, 0010.mp3
// for the win, and 0011.mp3 for a wrong code.
#include <DFRobotDFPlayerMini.h>
#include <SimonSays.h>
#include <SoftwareSerial.h>

// An Uno has room for the DFPlayer's library only if the game has just the parts that it needs.
SimonToy simon({2, 3, 4, 5, 6, 7}, {8, 9, 10, 11, 12, A0}, A1, SimonToy::ButtonsToGround);
SimonRecords records(simon);
SimonProp prop(simon);
SimonMemory propMemory(prop, records);
SimonRoom room(prop);
SimonEvents events(simon);
SimonMasterConsole console(room, Serial, records);

SoftwareSerial playerPort(A2, A3);
DFRobotDFPlayerMini player;

const int winClip = 10;
const int wrongClip = 11;
bool volumeIsSet = false;

void playClipOfStage(int stage)
{
    if (!prop.isSolved()) {
        player.playMp3Folder(stage);
    }
}

void setup()
{
    playerPort.begin(9600);
    player.begin(playerPort, false, false); // so it never waits for an answer, which may not come

    prop.setCode("153/2416/64325");
    prop.setWinPin(A5, 0, HIGH); // until the master restarts the room
    room.setTries(3, 30);
    events.on(SimonEvents::StageCleared, playClipOfStage);
    events.on(SimonEvents::Win, [] { player.playMp3Folder(winClip); });
    events.on(SimonEvents::GameOver, [] { player.playMp3Folder(wrongClip); });
    Serial.begin(9600);
    simon.begin();
}

void loop()
{
    simon.update();
    if (!volumeIsSet && millis() > 3000) { // the DFPlayer takes a while to start
        player.volume(20);
        volumeIsSet = true;
    }
}
