package dev.parlor.engine.worker;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** One end of the two pipes between a host and its worker. A message is its length, and then its bytes. */
final class Pipe {

    /** Room for a file of 20 MB with the questions read from it, and for all that a game may say in one step. */
    private static final int LARGEST = 96 << 20;

    private final DataInputStream in;
    private final DataOutputStream out;

    Pipe(InputStream in, OutputStream out) {
        this.in = new DataInputStream(new BufferedInputStream(in));
        this.out = new DataOutputStream(new BufferedOutputStream(out));
    }

    void send(Record value) throws IOException {
        byte[] message = Wire.CODEC.write(value);
        synchronized (out) {
            out.writeInt(message.length);
            out.write(message);
            out.flush();
        }
    }

    /** Only one thread may receive. */
    <T> T receive(Class<T> type) throws IOException {
        int length = in.readInt();
        byte[] message = in.readNBytes(length < 0 || length > LARGEST ? 0 : length);
        if (message.length != length) {
            throw new IOException("A message is cut short, or is none");
        }
        return Wire.CODEC.read(message, type);
    }
}
