// A stand-in, with only what the examples use.
#ifndef STAND_IN_SERVO_H
#define STAND_IN_SERVO_H

class Servo
{
public:
    int angle = 90;
    int angleAtAttach = -1;

    void attach(int /* pin */)
    {
        angleAtAttach = angle;
    }
    void write(int degrees)
    {
        angle = degrees;
    }
};

#endif
