"""A knockout tournament of eight animals, with a consolation prize."""
import os
import random
import sys

STYLES = ["course", "chatty", "terse"]
MISTAKES = [
    "faints-at-zero", "sorted-ascending", "too-strong", "hits-after-fainting", "loser-advances",
    "points-for-damage-taken", "prize-to-farthest", "ties-ignore-strength", "no-number",
]
STYLE = os.environ.get("STYLE", STYLES[0])
MISTAKE = os.environ.get("MISTAKE")
if STYLE not in STYLES:
    sys.exit(f"unknown STYLE: {STYLE}")
if MISTAKE is not None and MISTAKE not in MISTAKES:
    sys.exit(f"unknown MISTAKE: {MISTAKE}")

# Each species has its least and greatest strength, and two animals.
SPECIES = {
    "course": [
        ("GrizzlyBear", 60, 95, ["Jack the Bear", "Bruno"]),
        ("Dog", 35, 70, ["Fred", "Biscuit"]),
        ("Llama", 25, 60, ["Grass Lover", "Pepper"]),
        ("Crocodile", 50, 85, ["Luna", "Old Snappy"]),
    ],
    "chatty": [
        ("Tiger", 70, 100, ["Rex", "Rex Junior"]),
        ("Honey Badger", 40, 90, ["Sir Bites Alot", "Mabel"]),
        ("Goose", 15, 45, ["Dr. Honk", "Waddles"]),
        ("Moose", 45, 80, ["Big Al", "Maple"]),
    ],
    "terse": [
        ("Cat", 20, 50, ["Tom", "Kit"]),
        ("Fox", 30, 60, ["Red", "Sly"]),
        ("Owl", 20, 40, ["Hoot", "Night Shift"]),
        ("Boar", 40, 70, ["Tusk", "Ham"]),
    ],
}[STYLE]
BONUS = {"course": 20, "chatty": 50, "terse": 0}[STYLE]


class Animal:
    def __init__(self, name, species, strength):
        self.name = name
        self.species = species
        self.strength = strength
        self.health = 100
        self.points = 0

    def attack(self, other):
        damage = random.randint(0, self.strength * (2 if MISTAKE == "too-strong" else 1))
        other.health -= damage
        scorer = other if MISTAKE == "points-for-damage-taken" else self
        scorer.points += damage
        print(f"{self.name} hits {other.name} for {damage} damage.")
        say(chatty=f"\t({other.name} has {other.health} HP left)")

    def has_fainted(self):
        return self.health <= 0 if MISTAKE == "faints-at-zero" else self.health < 0

    def __str__(self):
        return f"{self.name} ({self.species}, {self.strength} Strength, {self.points} points)"


def say(course=None, chatty=None, terse=None):
    """Prints the present style's text, if it has one."""
    text = {"course": course, "chatty": chatty, "terse": terse}[STYLE]
    if text is not None:
        print(text)


def attack_order(a, b):
    if STYLE == "course":
        return (a, b) if random.random() < 0.5 else (b, a)
    if STYLE == "chatty":
        return (a, b) if a.strength <= b.strength else (b, a)  # the underdog starts
    return a, b


def fight(a, b):
    """Returns the winner and the loser."""
    a.health = b.health = 100
    while True:
        first, second = attack_order(a, b)
        first.attack(second)
        if not second.has_fainted() or MISTAKE == "hits-after-fainting":
            second.attack(first)
        if second.has_fainted():
            return first, second
        if first.has_fainted():
            return second, first


def play_match(a, b):
    """Returns the animal that goes on."""
    say(course=f"\nTale of the tape: {a} vs {b}",
        chatty=f"\n>>> {a.name.upper()} vs. {b.name.upper()} <<<")
    winner, loser = fight(a, b)
    winner.points += BONUS
    say(course=f"{loser.name} has fainted.\n{winner.name} wins!",
        chatty=f"\033[31mOh no, {loser.name} fainted!\033[0m {winner.name} gets {BONUS} extra.",
        terse=f"{loser.name} faints")
    return loser if MISTAKE == "loser-advances" else winner


def rank(animal):
    if MISTAKE == "ties-ignore-strength":
        return animal.points
    return animal.points, animal.strength


def award_prize(animals):
    number = random.randint(0, 300)
    if MISTAKE != "no-number":
        say(course=f"\nThe consolation number is {number}.",
            chatty=f"\nSpinning the wheel... it lands on {number}!",
            terse=f"target {number}")
    choose = max if MISTAKE == "prize-to-farthest" else min
    lucky = choose(animals, key=lambda animal: abs(animal.points - number))
    print(f"{lucky.name} awarded the consolation prize.")


def main():
    animals = [Animal(names[i], species, random.randint(least, most))
               for i in range(2) for species, least, most, names in SPECIES]
    if STYLE == "chatty":
        random.shuffle(animals)
        print("\033[1;32m##### ZOO BRAWL #####\033[0m\n\nToday's 8 fighters:")
        for animal in animals:
            print(" *", animal)

    standing = animals
    round_number = 1
    while len(standing) > 1:
        say(course=f"\nRound {round_number}", chatty=f"\n-------- round {round_number} --------")
        standing = [play_match(a, b) for a, b in zip(standing[::2], standing[1::2])]
        round_number += 1
    say(course=f"\n{standing[0].name} has won the tournament!\n\nResults",
        chatty=f"\nAll hail {standing[0].name}!!!\n\nLEADERBOARD")

    animals.sort(key=rank, reverse=MISTAKE != "sorted-ascending")
    for place, animal in enumerate(animals, 1):
        say(course=animal, chatty=f"  {place})\t{animal}", terse=animal)
    award_prize(animals)


main()
