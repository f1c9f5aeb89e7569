package dev.parlor.web.http;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class AddressesTest {
    @Test
    void aRealAdapterComesBeforeTheVirtualOnesOfEachSystem() {
        assertThat(Addresses.bestFirst(List.of(
                        new Addresses.Found("172.29.80.1", "eth3", "Hyper-V Virtual Ethernet Adapter"),
                        new Addresses.Found("192.168.56.1", "eth1", "VirtualBox Host-Only Ethernet Adapter"),
                        new Addresses.Found("10.8.0.6", "eth4", "TAP-Windows Adapter V9"),
                        new Addresses.Found("172.17.0.5", "docker0", "docker0"),
                        new Addresses.Found("192.168.137.1", "eth5", "Unknown"),
                        new Addresses.Found("10.20.3.44", "wlan0", "Intel(R) Wi-Fi 6 AX201 160MHz"))))
                .startsWith("10.20.3.44", "192.168.137.1")
                .hasSize(6);
    }

    @Test
    void aNamedAddressIsGivenOutAndAnsweredTo() {
        Site site = new Site();
        site.listenOn(8080, 8080, true);
        assertThat(site.answersTo("parlor.school.example:8080")).isFalse();
        site.name("Parlor.School.example");
        assertThat(site.address()).isEqualTo("http://parlor.school.example:8080");
        assertThat(site.answersTo("parlor.school.example:8080")).isTrue();
        assertThat(site.answersTo("other.parlor.school.example:8080")).isFalse();
    }
}
