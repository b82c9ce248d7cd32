//! This computer's addresses on the classroom network.

use std::io;
use std::net::{IpAddr, Ipv4Addr, UdpSocket};
use std::time::Duration;

use tokio::net::TcpListener;

/// The likeliest first. With no network, only this computer's own.
pub(super) fn addresses() -> Vec<IpAddr> {
    let found = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let usable = found.filter_map(|it| match it.ip() {
        IpAddr::V4(ip) if !ip.is_loopback() && !ip.is_link_local() => Some((ip, it.is_p2p())),
        _ => None,
    });
    let all = ranked(usable.collect(), of_default_route());
    if all.is_empty() { vec![Ipv4Addr::LOCALHOST.into()] } else { all }
}

/// Connecting a UDP socket only looks up the route, and sends nothing. The far address is one that
/// is reserved for examples.
fn of_default_route() -> Option<IpAddr> {
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)).ok()?;
    socket.connect((Ipv4Addr::new(192, 0, 2, 1), 9)).ok()?;
    Some(socket.local_addr().ok()?.ip())
}

/// Each address says whether it is a tunnel's. A virtual machine's is private too, but has no
/// default route.
fn ranked(mut addresses: Vec<(Ipv4Addr, bool)>, default: Option<IpAddr>) -> Vec<IpAddr> {
    addresses.sort_by_key(|(ip, is_tunnel)| {
        (*is_tunnel, !ip.is_private(), Some(IpAddr::V4(*ip)) != default, ip.octets()[0] != 192)
    });
    addresses.into_iter().map(|(ip, _)| ip.into()).collect()
}

/// On the port that it had before, if that is free or comes free in a moment.
pub(super) async fn bind(ip: IpAddr, earlier_port: Option<u16>) -> io::Result<TcpListener> {
    for port in earlier_port.into_iter().cycle().take(5) {
        if let Ok(listener) = TcpListener::bind((ip, port)).await {
            return Ok(listener);
        }
        tokio::time::sleep(Duration::from_millis(100)).await;
    }
    TcpListener::bind((ip, 0)).await
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_school_network_comes_before_a_virtual_machines_and_a_tunnel() {
        let [virtual_machine, tunnel, school] =
            ["192.168.56.1", "10.8.0.2", "172.20.3.7"].map(|it| it.parse().unwrap());
        let found = vec![(virtual_machine, false), (tunnel, true), (school, false)];
        assert_eq!(ranked(found.clone(), Some(school.into())), [school, virtual_machine, tunnel]);
        assert_eq!(ranked(found, Some(tunnel.into()))[2], tunnel);
    }
}
