/* The micro:bit's nRF51, with twice its flash. Only the images that hold the phf map need more
   than 256K, and QEMU refuses to load them unless it is told to allow that. The Netduino has
   more of both, at the same addresses. */
MEMORY
{
  FLASH : ORIGIN = 0x00000000, LENGTH = 512K
  RAM : ORIGIN = 0x20000000, LENGTH = 16K
}
