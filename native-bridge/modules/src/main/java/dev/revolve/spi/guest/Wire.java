package dev.revolve.spi.guest;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.StreamCorruptedException;

/**
 * Calls in both directions over a pair of pipes, which work on every system. Each message follows its kind and its
 * length; a side that waits for a reply serves the other's calls meanwhile.
 */
public final class Wire {
    private static final int CALL = 0x52560001;
    private static final int REPLY = 0x52560002;
    private static final int FAILURE = 0x52560003;

    private final DataInputStream in;
    private final DataOutputStream out;
    private final Message answer = new Message();
    private final Message incoming = new Message();
    private final Message outgoing = new Message();

    /** Both streams must be buffered. */
    public Wire(InputStream in, OutputStream out) {
        this.in = new DataInputStream(in);
        this.out = new DataOutputStream(out);
    }

    /** What the host says first. It travels with the first call. */
    public void sendMemoryLimit(long mebibytes) throws IOException {
        out.writeLong(mebibytes);
    }

    /** What a child hears first. */
    public long awaitMemoryLimit() throws IOException {
        return in.readLong();
    }

    public Message call(Message request, Handler server) throws IOException {
        send(CALL, request);
        while (true) {
            int kind = in.readInt();
            if (kind == CALL) {
                serveRest(server);
            } else if (kind == REPLY) {
                return receive(answer);
            } else if (kind == FAILURE) {
                throw new CallFailure(receive(answer).getText(), answer.getText());
            } else {
                throw new StreamCorruptedException();
            }
        }
    }

    /** Waits for one call, and serves it. */
    public void serve(Handler server) throws IOException {
        if (in.readInt() != CALL) {
            throw new StreamCorruptedException();
        }
        serveRest(server);
    }

    private void serveRest(Handler server) throws IOException {
        receive(incoming);
        try {
            server.handle(incoming, outgoing.clear());
        } catch (CallFailure e) {
            send(FAILURE, outgoing.clear().putText(e.problem()).putText(e.remedy()));
            return;
        }
        send(REPLY, outgoing);
    }

    private void send(int kind, Message message) throws IOException {
        out.writeInt(kind);
        out.writeInt(message.written());
        out.write(message.array(), 0, message.written());
        out.flush();
    }

    private Message receive(Message message) throws IOException {
        int length = in.readInt();
        if (length < 0 || length > Message.MAX_BYTES) {
            throw new StreamCorruptedException();
        }
        message.expect(length);
        in.readFully(message.array(), 0, length);
        return message;
    }
}
