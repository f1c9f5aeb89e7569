package dev.parlor.web.http;

import static org.eclipse.jetty.server.Request.getLocalPort;
import static org.eclipse.jetty.server.Request.getRemoteAddr;

import dev.parlor.core.rooms.Room;
import dev.parlor.school.classes.SchoolClass;
import dev.parlor.web.view.Invite;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Where the server can be reached. */
@Singleton
public final class Site {
    private static final String THIS_COMPUTER = "127.0.0.1";
    private static final Pattern OWN_NUMBER = Pattern.compile("127\\..*|\\[?(0:){7}1]?|\\[?::1]?");
    private static final Pattern LOOPBACK = Pattern.compile("(localhost|127\\.0\\.0\\.1|\\[::1])(:\\d+)?");

    /** A page elsewhere can point a name of its own at this computer, but not a number or a local name. */
    private static final Pattern LOCAL =
            Pattern.compile("(\\d+(\\.\\d+){3}|\\[[0-9a-f:]+]|[a-z0-9-]+(\\.local)?)(:\\d+)?");

    private volatile int port;
    private volatile int ownPort;
    private volatile String url = "";
    private volatile boolean lan;
    private volatile String named = "";
    private volatile String host = THIS_COMPUTER;

    /** Sets the address of a proxy on this computer, through which everyone then comes. An empty one sets none. */
    public void publish(String address) {
        url = address;
    }

    public boolean isPublic() {
        return !url.isEmpty();
    }

    /** Behind a proxy, the computer itself has a port of its own. */
    public void listenOn(int port, int ownPort, boolean lan) {
        this.ownPort = ownPort;
        this.port = port;
        this.lan = lan;
        lookAgain();
    }

    /** Gives pupils this name or number, in place of the best that is found. */
    public void name(String chosen) {
        named = chosen.toLowerCase(Locale.ROOT);
        lookAgain();
    }

    /** Follows a laptop onto another network, and returns the addresses that pupils could be given instead. */
    public List<String> lookAgain() {
        List<String> all = lan ? Addresses.ofThisComputer() : List.of();
        host = !named.isEmpty() ? named : all.isEmpty() ? THIS_COMPUTER : all.get(0);
        return all.stream().filter(other -> !other.equals(host)).toList();
    }

    /** Returns where pupils go, without a final slash. */
    public String address() {
        return isPublic() ? url : "http://" + host + ":" + port;
    }

    /** Returns where this computer itself goes. */
    public String ownAddress() {
        return "http://" + THIS_COMPUTER + ":" + ownPort;
    }

    /** Returns where a password may be typed. */
    public String staffAddress() {
        return isPublic() ? url : ownAddress();
    }

    public boolean allowsTablets() {
        return lan;
    }

    /** Returns the way in to the home page. */
    public Invite invite() {
        return inviteTo("/");
    }

    public Invite invite(Room room) {
        return inviteTo("/join?code=" + room.code());
    }

    public Invite invite(SchoolClass schoolClass) {
        return inviteTo("/class?code=" + schoolClass.code());
    }

    public Invite inviteTo(String path) {
        return new Invite(address(), path, !isPublic() && (!lan || host.equals(THIS_COMPUTER)));
    }

    boolean answersTo(String asked) {
        return url.equals("https://" + asked)
                || (lan ? LOCAL : LOOPBACK).matcher(asked).matches()
                || (!named.isEmpty() && asked.replaceFirst(":\\d+$", "").equals(named));
    }

    /** Only this computer can reach the proxy's port, so what is said there of a client counts, and nowhere else. */
    Arrival arrival(Request request) {
        if (!isPublic() || getLocalPort(request.head()) == ownPort) {
            return new Arrival(
                    "http://" + request.header("Host"), getRemoteAddr(request.head()), isFromHere(request), false);
        }
        // A client can put what it likes before the proxy's own entry.
        String client = String.join(",", request.head().getHeaders().getValuesList("X-Forwarded-For"))
                .replaceFirst(".*,", "")
                .strip();
        return new Arrival(url, client, false, !"http".equalsIgnoreCase(request.header("X-Forwarded-Proto")));
    }

    /** Returns whether a request came from this computer and asked for it as such, which one through a proxy on it does not. */
    private static boolean isFromHere(Request request) {
        return OWN_NUMBER.matcher(getRemoteAddr(request.head())).matches()
                && LOOPBACK.matcher(request.header("Host")).matches()
                && !request.head().getHeaders().contains("X-Forwarded-For")
                && !request.head().getHeaders().contains("Forwarded");
    }
}
