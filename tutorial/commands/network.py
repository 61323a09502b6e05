"""Where other devices can reach this computer."""

import socket
from ipaddress import IPv4Address

import psutil

_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "vmware", "virtualbox", "tun")


def local_addresses() -> list[str]:
    """The likeliest first. The system is asked, so this works with no internet."""
    running = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        (name.lower().startswith(_VIRTUAL), IPv4Address(address.address))
        for name, addresses in psutil.net_if_addrs().items()
        for address in addresses
        if address.family == socket.AF_INET and name in running
    ]
    ranked = sorted(found, key=lambda pair: (pair[0], pair[1].is_link_local, pair[1].is_global))
    return [str(address) for _, address in ranked if not address.is_loopback]
