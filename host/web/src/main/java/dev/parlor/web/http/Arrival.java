package dev.parlor.web.http;

/**
 * How a request has come.
 *
 * @param origin the site as its browser knows it
 * @param ip whose it is, as far as limits go
 * @param here whether it is from the computer itself
 * @param secure whether it came over HTTPS, through the proxy
 */
public record Arrival(String origin, String ip, boolean here, boolean secure) {
    /** Returns whether nobody on the way could read it. */
    public boolean isPrivate() {
        return here || secure;
    }
}
