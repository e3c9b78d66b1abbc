// A stand-in, with only what the examples use. As the real one does, it waits for ever for an
// acknowledgement that it has asked for, and takes 10 ms after each command that asks for none.
#ifndef STAND_IN_DFPLAYER_H
#define STAND_IN_DFPLAYER_H

#include <Arduino.h>

class DFRobotDFPlayerMini
{
public:
    bool begin(Stream &stream, bool acknowledges = true, bool /* resets */ = true)
    {
        _stream = &stream;
        _acknowledges = acknowledges;
        return !acknowledges;
    }
    void volume(uint8_t level)
    {
        send(0x06, level);
    }
    void playMp3Folder(int number)
    {
        send(0x12, static_cast<uint8_t>(number));
    }

private:
    void send(uint8_t command, uint8_t value)
    {
        const uint8_t frame[10] = {0x7E, 0xFF, 6, command, _acknowledges, 0, value, 0, 0, 0xEF};
        for (uint8_t byte : frame) {
            _stream->write(byte);
        }
        delay(10);
        while (_acknowledges && _stream->available() == 0) {
        }
    }

    Stream *_stream = nullptr;
    bool _acknowledges = true;
};

#endif
