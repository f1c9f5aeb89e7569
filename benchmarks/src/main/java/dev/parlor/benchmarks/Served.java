package dev.parlor.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** The server on loopback, as the {@code parlor} script starts it. Closing it kills it. */
final class Served implements AutoCloseable {
    final Process process;
    final String address;
    final String teacherPath;

    Served(Product product) throws IOException {
        this(product, "0");
    }

    Served(Product product, String port) throws IOException {
        process = product.command(Product.SCRIPT, "serve", "--port", port).start();
        String link = link(process);
        address = link.substring(0, link.indexOf("/teacher"));
        teacherPath = link.substring(address.length());
    }

    /** Waits until a server has started, and returns the teacher's link. */
    static String link(Process server) throws IOException {
        return Timing.await(server.getInputStream(), "Ctrl-C").replaceFirst("(?s).*(http://\\S+key=\\w+).*", "$1");
    }

    Duration processorTime() {
        return process.info().totalCpuDuration().orElseThrow();
    }

    /** Returns the most bytes that it has had resident, as Linux counts them. */
    long mostResident() throws IOException {
        String status = Files.readString(Path.of("/proc/" + process.pid() + "/status"));
        return 1024 * Long.parseLong(status.replaceFirst("(?s).*VmHWM:\\s*(\\d+).*", "$1"));
    }

    Tablet teacher() throws IOException {
        Tablet teacher = new Tablet(address);
        teacher.get(teacherPath);
        return teacher;
    }

    /** Brings new pupils, whose names start in this way, into the room at a teacher's address. */
    List<Tablet> join(Tablet teacher, String room, String name, int count) throws IOException {
        String code = teacher.get(room).text().replaceFirst("(?s).*big-code\">(\\w+).*", "$1");
        List<Tablet> pupils = new ArrayList<>();
        for (int number = 0; number < count; number++) {
            Tablet pupil = new Tablet(address);
            pupil.post("/name", "name=" + name + number);
            pupil.post("/join", "code=" + code);
            pupils.add(pupil);
        }
        return pupils;
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
