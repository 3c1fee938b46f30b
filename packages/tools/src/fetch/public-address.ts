import ipaddr from "ipaddr.js";

/** Whether an IP address is on the public internet: not loopback, private, link-local, multicast or reserved. */
export function isPublicAddress(text: string): boolean {
  if (!ipaddr.isValid(text)) return false;
  const address = ipaddr.process(text);
  if (address.kind() === "ipv4") return address.range() === "unicast";
  // A network without IPv4 reaches it through this prefix.
  if (address.match(ipaddr.parseCIDR("64:ff9b::/96")))
    return isPublicAddress(address.toByteArray().slice(12).join("."));
  return address.range() === "unicast" && address.match(ipaddr.parseCIDR("2000::/3"));
}
