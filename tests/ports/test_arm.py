"""The simulation on 64-bit ARM, under qemu. Run it with `./run test-port arm`."""
import unittest

import proofs


class Arm(unittest.TestCase):
    def test_every_proof_has_its_hash(self) -> None:
        program = proofs.BUILD / "ports/arm/tests/ports/verify_proofs"
        proofs.check_all(self, ["qemu-aarch64", program])


if __name__ == "__main__":
    unittest.main()
