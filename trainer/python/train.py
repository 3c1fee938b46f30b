"""Trains a LoRA adapter on rendered trees. src/train.ts starts it, with the settings as JSON."""

import json
import sys
import time
from collections import defaultdict
from pathlib import Path
from typing import Any

import torch
from batches import Tree, pack, read_trees
from forward import ON_GPU, passes
from model import DEVICE, load_model
from peft import LoraConfig, get_peft_model, get_peft_model_state_dict
from safetensors.torch import save_file
from torch.nn.functional import cross_entropy

CHECKPOINT_SECONDS = 120
# How often the accuracy is measured, and on how many rows. On a CPU, a row takes minutes.
VALIDATIONS, VALIDATION_ROWS = (12, None) if ON_GPU else (4, 1)


def validate(model: Any, rows: list[list[Tree]], length: int) -> dict[str, float]:
    """For each task, the share of turns that are right: a call or a verdict in every token, and a text in being one."""
    right: dict[str, list[bool]] = defaultdict(list)
    openers: set[int] = set()
    for batch, logits in (each for row in rows for each in passes(model, row, length)):
        # Under no_grad, the layers would be compiled a second time.
        with torch.set_grad_enabled(ON_GPU):
            chosen, wanted = logits().argmax(1).cpu().numpy(), batch.targets
        openers |= {wanted[batch.branches == at][0] for at, task in enumerate(batch.tasks) if task == "call"}
        for at, task in enumerate(batch.tasks):
            own = batch.branches == at
            if task in ("answer", "near miss"):
                right[task].append(chosen[own][0] not in openers)
            elif task == "call" or task.startswith("judge"):
                right[task].append(bool((chosen[own] == wanted[own]).all()))
    return {task: round(sum(each) / len(each), 3) for task, each in sorted(right.items())}


def save_adapter(tuned: Any, settings: dict[str, Any], history: list[dict[str, Any]], folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    config = tuned.peft_config["default"]
    weights = {name: each.detach().cpu().half() for name, each in get_peft_model_state_dict(tuned).items()}
    save_file(weights, folder / "adapter_model.safetensors")
    described = {
        "peft_type": "LORA",
        "task_type": "CAUSAL_LM",
        "base_model_name_or_path": settings["base"],
        "r": config.r,
        "lora_alpha": config.lora_alpha,
        "target_modules": sorted({name.split(".")[-3] for name in weights}),
    }
    device = torch.cuda.get_device_name() if ON_GPU else "CPU"
    record = {**settings, "device": device, "torch": torch.__version__, "validation": history}
    for name, content in (("adapter_config.json", described), ("training.json", record)):
        (folder / name).write_text(json.dumps(content, indent=2) + "\n")


def main(settings: dict[str, Any]) -> None:
    out = Path(settings.pop("out"))
    torch.manual_seed(settings["seed"])
    model = load_model(settings["base"])
    rank, length = settings["rank"], settings["batch_tokens"]
    tuned = get_peft_model(model, LoraConfig(r=rank, lora_alpha=2 * rank, target_modules="all-linear"))
    parameters = [each for each in tuned.parameters() if each.requires_grad]
    optimizer = torch.optim.AdamW(parameters, betas=(0.9, 0.98), weight_decay=0.01, fused=ON_GPU)
    if ON_GPU:
        # The first layer is then like the others, and all share one compiled graph.
        model.enable_input_require_grads()
        for layer in model.model.layers:
            layer.compile(dynamic=False)

    trees = read_trees(sorted((out / "trees").glob("*.jsonl")))

    def groups(split: str, epoch: int) -> list[list[Tree]]:
        own = [tree for tree in trees if (tree["split"], tree["epoch"]) == (split, epoch)]
        return pack(own, length, settings["seed"] + epoch)

    plan = [row for epoch in range(settings["epochs"]) for row in groups("train", epoch)]
    if not ON_GPU:
        plan = [[tree] for row in plan for tree in row]
    validation = groups("validation", 0)[:VALIDATION_ROWS]
    checkpoint = out / "checkpoint.pt"
    state: dict[str, Any] = {"step": 0, "tokens": 0, "seconds": 0.0, "history": []}
    if checkpoint.exists():
        state = torch.load(checkpoint, map_location=DEVICE)
        tuned.load_state_dict(state.pop("weights"), strict=False)
        optimizer.load_state_dict(state.pop("optimizer"))
        print(f"Resuming after {state['tokens']} tokens.", flush=True)

    def save() -> None:
        weights = {name: each for name, each in tuned.named_parameters() if each.requires_grad}
        torch.save({**state, "weights": weights, "optimizer": optimizer.state_dict()}, out / "checkpoint.new")
        (out / "checkpoint.new").replace(checkpoint)
        save_adapter(tuned, settings, state["history"], out / "adapter")

    def progress() -> float:
        by_time = state["seconds"] / 60 / settings["minutes"] if settings["minutes"] else 0
        return float(max(state["step"] / len(plan), by_time))

    saved = time.monotonic()
    while progress() < 1:
        start = time.monotonic()
        share = min(1, (progress() + 1 / len(plan)) / 0.03 + 0.1, 1.5 * (1 - progress()))
        optimizer.param_groups[0]["lr"] = settings["learning_rate"] * share
        for batch, logits in passes(model, plan[state["step"]], length):
            targets, weights = (torch.from_numpy(each).to(DEVICE) for each in (batch.targets, batch.weights))
            loss = (cross_entropy(logits(), targets, reduction="none") * weights).sum() / weights.sum()
            loss.backward()
            torch.nn.utils.clip_grad_norm_(parameters, 1)
            optimizer.step()
            optimizer.zero_grad()
            state["tokens"] += batch.used
        state.update(step=state["step"] + 1, seconds=state["seconds"] + time.monotonic() - start)
        # Accuracy changes fastest at the start.
        is_due = progress() >= ((len(state["history"]) + 1) / VALIDATIONS) ** 1.5
        if is_due:
            state["history"].append({"tokens": state["tokens"], **validate(model, validation, length)})
        if is_due or not ON_GPU:
            figures = state["history"][-1] if is_due else f"{state['tokens']} tokens"
            print(
                f"{min(1, progress()):.0%} in {state['seconds']:.0f} s, loss {loss.item():.3f}, {figures}", flush=True
            )
        if time.monotonic() - saved > CHECKPOINT_SECONDS:
            save()
            saved = time.monotonic()
    save()
    print(f"The adapter is in {out / 'adapter'}.")


if __name__ == "__main__":
    main(json.loads(sys.argv[1]))
