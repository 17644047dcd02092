import random
import time

from jupyter_client.manager import run_kernel

PAIRS = 1000
LONGEST_GAP = 0.004


def test_kernel_answers_a_request_that_arrives_as_it_replies_to_another():
    """JupyterLab sends several at once as a notebook opens. ipykernel 7.0 to 7.3 may then never answer again."""
    chance = random.Random(1)
    with run_kernel() as client:
        for _ in range(PAIRS):
            first = client.comm_info()
            time.sleep(chance.uniform(0, LONGEST_GAP))
            second = client.comm_info()
            replies = []
            while len(replies) < 2:
                reply = client.get_shell_msg(timeout=30)
                # Waiting for the kernel to start may have left replies of another kind.
                if reply["msg_type"] == "comm_info_reply":
                    replies.append(reply["parent_header"]["msg_id"])
            assert replies == [first, second]
