"""Recognises TensorFlow 1's loops.

Each variable goes through Enter, Merge and Switch, and then either round by NextIteration or out by Exit.
"""

from collections.abc import Sequence
from functools import cached_property

from schemagraph.ir.connectivity import Connectivity
from schemagraph.ir.graph import Node
from schemagraph.ops.semantics import CyclicLoop, CyclicLoops, LoopVariable
from schemagraph.ops.tensorflow.dialect.conventions import ENTER_OPS


class WhileFrames(CyclicLoops):
    """A frame is TensorFlow's word for one loop. Its Enter nodes share a `frame_name`."""

    def entering(self, feedback: str) -> Sequence[str]:
        return self._entering.get(feedback, ())

    def left_by(self, node: Node) -> CyclicLoop | None:
        switch = self._producer(node, 0, "Switch") if node.op == "Exit" else None
        merge, condition = self._producer(switch, 0, "Merge"), self._producer(switch, 1, "LoopCond")
        if not (merge and condition and (enter := self._producer(merge, 0, "Enter"))):
            return None
        frame, variables, body = enter.attribute("frame_name"), [], []
        pending, seen = [condition.outputs[0], merge.outputs[0]], set()
        while pending:
            if (position := self._producers.get(pending.pop())) is None or position in seen:
                continue
            seen.add(position)
            member = self.nodes[position]
            enter = self._producer(member, 0, "Enter") if member.op == "Merge" else None
            if enter and enter.attribute("frame_name") == frame:
                if len(member.inputs) != 2 or not (back := self._producer(member, 1, "NextIteration")):
                    return None
                variables.append(LoopVariable(enter.inputs[0], member.outputs[0], back.inputs[0]))
                pending.append(back.inputs[0])
            elif member.op != "Enter" or member.attribute("frame_name") != frame:
                body.append(position)
                pending += member.inputs
        return CyclicLoop(variables, condition.inputs[0], [self.nodes[position] for position in sorted(body)])

    @cached_property
    def _producers(self) -> dict[str, int]:
        return Connectivity(self.nodes).producers

    def _producer(self, node: Node | None, port: int, op: str) -> Node | None:
        """The producer of one of a node's inputs, if it is an `op` that has inputs itself."""
        position = self._producers.get(node.inputs[port]) if node and port < len(node.inputs) else None
        found = None if position is None else self.nodes[position]
        return found if found and found.op == op and found.inputs else None

    @cached_property
    def _entering(self) -> dict[str, list[str]]:
        """For each input of a Merge, the outputs of all the Enter nodes of its frame."""
        by_frame: dict[str, list[str]] = {}
        siblings: dict[str, list[str]] = {}
        for node in self.nodes:
            if node.op in ENTER_OPS:
                entering = by_frame.setdefault(str(node.attribute("frame_name")), [])
                entering += node.outputs
                siblings |= dict.fromkeys(node.outputs, entering)
        merged = (node.inputs for node in self.nodes if node.op in ("Merge", "RefMerge"))
        return {
            name: siblings[each] for names in merged for each in names if each in siblings for name in names
        }
