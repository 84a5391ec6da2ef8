"""Catalog of the room pictures, features, portraits and translatable words of the built-in houses."""

from enum import Enum, auto
from typing import NamedTuple

from ..messages import TranslatableMessage


class FeatureSize(Enum):
    """Size class of a feature, which determines where it can be drawn in a room."""

    SMALL = auto()  # on the floor or on a shelf
    LARGE = auto()  # on the floor
    TALL = auto()  # on the floor, with nothing above it
    HUNG = auto()  # high on the wall


class Feature(NamedTuple):
    """A room feature that has a sprite."""

    key: str
    size: FeatureSize
    name: TranslatableMessage
    question: TranslatableMessage  # {name} is the asked character

    @property
    def sprite(self) -> str:
        return f"boo-who/feature-{self.key}"


_FEATURES = (
    Feature(
        "cat",
        FeatureSize.SMALL,
        #: Each thing's name must also be among its words in resources/picture-words.
        TranslatableMessage("BooFeatures", "cat"),
        TranslatableMessage("BooQuestion", "{name}, is there a cat in the room with the safe?"),
    ),
    Feature(
        "dog",
        FeatureSize.SMALL,
        TranslatableMessage("BooFeatures", "dog"),
        TranslatableMessage("BooQuestion", "{name}, is there a dog in the room with the safe?"),
    ),
    Feature(
        "rabbit",
        FeatureSize.SMALL,
        TranslatableMessage("BooFeatures", "rabbit"),
        TranslatableMessage("BooQuestion", "{name}, is there a rabbit in the room with the safe?"),
    ),
    Feature(
        "fish",
        FeatureSize.SMALL,
        TranslatableMessage("BooFeatures", "goldfish"),
        TranslatableMessage("BooQuestion", "{name}, is there a goldfish in the room with the safe?"),
    ),
    Feature(
        "bird",
        FeatureSize.SMALL,
        TranslatableMessage("BooFeatures", "bird"),
        TranslatableMessage("BooQuestion", "{name}, is there a bird in the room with the safe?"),
    ),
    Feature(
        "teddy",
        FeatureSize.SMALL,
        TranslatableMessage("BooFeatures", "teddy bear"),
        TranslatableMessage("BooQuestion", "{name}, is there a teddy bear in the room with the safe?"),
    ),
    Feature(
        "doll",
        FeatureSize.SMALL,
        TranslatableMessage("BooFeatures", "doll"),
        TranslatableMessage("BooQuestion", "{name}, is there a doll in the room with the safe?"),
    ),
    Feature(
        "ball",
        FeatureSize.SMALL,
        #: A football.
        TranslatableMessage("BooFeatures", "ball"),
        TranslatableMessage("BooQuestion", "{name}, is there a ball in the room with the safe?"),
    ),
    Feature(
        "bricks",
        FeatureSize.SMALL,
        #: A child's toy blocks.
        TranslatableMessage("BooFeatures", "building bricks"),
        TranslatableMessage("BooQuestion", "{name}, are there building bricks in the room with the safe?"),
    ),
    Feature(
        "duck",
        FeatureSize.SMALL,
        TranslatableMessage("BooFeatures", "rubber duck"),
        TranslatableMessage("BooQuestion", "{name}, is there a rubber duck in the room with the safe?"),
    ),
    Feature(
        "robot",
        FeatureSize.SMALL,
        TranslatableMessage("BooFeatures", "robot"),
        TranslatableMessage("BooQuestion", "{name}, is there a robot in the room with the safe?"),
    ),
    Feature(
        "train",
        FeatureSize.SMALL,
        TranslatableMessage("BooFeatures", "toy train"),
        TranslatableMessage("BooQuestion", "{name}, is there a toy train in the room with the safe?"),
    ),
    Feature(
        "dinosaur",
        FeatureSize.SMALL,
        TranslatableMessage("BooFeatures", "dinosaur"),
        TranslatableMessage("BooQuestion", "{name}, is there a dinosaur in the room with the safe?"),
    ),
    Feature(
        "balloon",
        FeatureSize.HUNG,
        #: A party balloon on a string.
        TranslatableMessage("BooFeatures", "balloon"),
        TranslatableMessage("BooQuestion", "{name}, is there a balloon in the room with the safe?"),
    ),
    Feature(
        "drum",
        FeatureSize.SMALL,
        TranslatableMessage("BooFeatures", "drum"),
        TranslatableMessage("BooQuestion", "{name}, is there a drum in the room with the safe?"),
    ),
    Feature(
        "guitar",
        FeatureSize.SMALL,
        TranslatableMessage("BooFeatures", "guitar"),
        TranslatableMessage("BooQuestion", "{name}, is there a guitar in the room with the safe?"),
    ),
    Feature(
        "tv",
        FeatureSize.SMALL,
        TranslatableMessage("BooFeatures", "TV"),
        TranslatableMessage("BooQuestion", "{name}, is there a TV in the room with the safe?"),
    ),
    Feature(
        "computer",
        FeatureSize.SMALL,
        TranslatableMessage("BooFeatures", "computer"),
        TranslatableMessage("BooQuestion", "{name}, is there a computer in the room with the safe?"),
    ),
    Feature(
        "phone",
        FeatureSize.SMALL,
        TranslatableMessage("BooFeatures", "telephone"),
        TranslatableMessage("BooQuestion", "{name}, is there a telephone in the room with the safe?"),
    ),
    Feature(
        "fridge",
        FeatureSize.TALL,
        TranslatableMessage("BooFeatures", "fridge"),
        TranslatableMessage("BooQuestion", "{name}, is there a fridge in the room with the safe?"),
    ),
    Feature(
        "oven",
        FeatureSize.LARGE,
        #: A kitchen cooker with an oven.
        TranslatableMessage("BooFeatures", "oven"),
        TranslatableMessage("BooQuestion", "{name}, is there an oven in the room with the safe?"),
    ),
    Feature(
        "washer",
        FeatureSize.LARGE,
        TranslatableMessage("BooFeatures", "washing machine"),
        TranslatableMessage("BooQuestion", "{name}, is there a washing machine in the room with the safe?"),
    ),
    Feature(
        "vacuum",
        FeatureSize.LARGE,
        TranslatableMessage("BooFeatures", "vacuum cleaner"),
        TranslatableMessage("BooQuestion", "{name}, is there a vacuum cleaner in the room with the safe?"),
    ),
    Feature(
        "bicycle",
        FeatureSize.LARGE,
        TranslatableMessage("BooFeatures", "bicycle"),
        TranslatableMessage("BooQuestion", "{name}, is there a bicycle in the room with the safe?"),
    ),
    Feature(
        "clock",
        FeatureSize.TALL,
        TranslatableMessage("BooFeatures", "clock"),
        TranslatableMessage("BooQuestion", "{name}, is there a clock in the room with the safe?"),
    ),
    Feature(
        "mirror",
        FeatureSize.HUNG,
        TranslatableMessage("BooFeatures", "mirror"),
        TranslatableMessage("BooQuestion", "{name}, is there a mirror in the room with the safe?"),
    ),
    Feature(
        "fireplace",
        FeatureSize.LARGE,
        TranslatableMessage("BooFeatures", "fireplace"),
        TranslatableMessage("BooQuestion", "{name}, is there a fireplace in the room with the safe?"),
    ),
    Feature(
        "lamp",
        FeatureSize.SMALL,
        TranslatableMessage("BooFeatures", "lamp"),
        TranslatableMessage("BooQuestion", "{name}, is there a lamp in the room with the safe?"),
    ),
    Feature(
        "plant",
        FeatureSize.SMALL,
        #: A plant in a pot.
        TranslatableMessage("BooFeatures", "plant"),
        TranslatableMessage("BooQuestion", "{name}, is there a plant in the room with the safe?"),
    ),
    Feature(
        "books",
        FeatureSize.SMALL,
        TranslatableMessage("BooFeatures", "books"),
        TranslatableMessage("BooQuestion", "{name}, are there books in the room with the safe?"),
    ),
    Feature(
        "painting",
        FeatureSize.HUNG,
        #: A picture in a frame.
        TranslatableMessage("BooFeatures", "painting"),
        TranslatableMessage("BooQuestion", "{name}, is there a painting in the room with the safe?"),
    ),
    Feature(
        "globe",
        FeatureSize.SMALL,
        #: A globe of the world, on a stand.
        TranslatableMessage("BooFeatures", "globe"),
        TranslatableMessage("BooQuestion", "{name}, is there a globe in the room with the safe?"),
    ),
    Feature(
        "umbrella",
        FeatureSize.SMALL,
        TranslatableMessage("BooFeatures", "umbrella"),
        TranslatableMessage("BooQuestion", "{name}, is there an umbrella in the room with the safe?"),
    ),
    Feature(
        "backpack",
        FeatureSize.SMALL,
        TranslatableMessage("BooFeatures", "school bag"),
        TranslatableMessage("BooQuestion", "{name}, is there a school bag in the room with the safe?"),
    ),
    Feature(
        "piano",
        FeatureSize.LARGE,
        TranslatableMessage("BooFeatures", "piano"),
        TranslatableMessage("BooQuestion", "{name}, is there a piano in the room with the safe?"),
    ),
    Feature(
        "bed",
        FeatureSize.LARGE,
        TranslatableMessage("BooFeatures", "bed"),
        TranslatableMessage("BooQuestion", "{name}, is there a bed in the room with the safe?"),
    ),
    Feature(
        "sofa",
        FeatureSize.LARGE,
        TranslatableMessage("BooFeatures", "sofa"),
        TranslatableMessage("BooQuestion", "{name}, is there a sofa in the room with the safe?"),
    ),
    Feature(
        "chair",
        FeatureSize.LARGE,
        TranslatableMessage("BooFeatures", "chair"),
        TranslatableMessage("BooQuestion", "{name}, is there a chair in the room with the safe?"),
    ),
    Feature(
        "table",
        FeatureSize.LARGE,
        TranslatableMessage("BooFeatures", "table"),
        TranslatableMessage("BooQuestion", "{name}, is there a table in the room with the safe?"),
    ),
    Feature(
        "cake",
        FeatureSize.SMALL,
        TranslatableMessage("BooFeatures", "cake"),
        TranslatableMessage("BooQuestion", "{name}, is there a cake in the room with the safe?"),
    ),
    Feature(
        "apple",
        FeatureSize.SMALL,
        TranslatableMessage("BooFeatures", "apple"),
        TranslatableMessage("BooQuestion", "{name}, is there an apple in the room with the safe?"),
    ),
    Feature(
        "banana",
        FeatureSize.SMALL,
        TranslatableMessage("BooFeatures", "banana"),
        TranslatableMessage("BooQuestion", "{name}, is there a banana in the room with the safe?"),
    ),
    Feature(
        "pumpkin",
        FeatureSize.SMALL,
        TranslatableMessage("BooFeatures", "pumpkin"),
        TranslatableMessage("BooQuestion", "{name}, is there a pumpkin in the room with the safe?"),
    ),
    Feature(
        "teapot",
        FeatureSize.SMALL,
        TranslatableMessage("BooFeatures", "teapot"),
        TranslatableMessage("BooQuestion", "{name}, is there a teapot in the room with the safe?"),
    ),
)
FEATURES = {feature.key: feature for feature in _FEATURES}

PICTURE_NAMES = {
    "bedroom": TranslatableMessage("BooRooms", "Bedroom"),
    "nursery": TranslatableMessage("BooRooms", "Nursery"),
    "library": TranslatableMessage("BooRooms", "Library"),
    "studio": TranslatableMessage("BooRooms", "Studio"),
    "parlour": TranslatableMessage("BooRooms", "Parlour"),
    "kitchen": TranslatableMessage("BooRooms", "Kitchen"),
    "workshop": TranslatableMessage("BooRooms", "Workshop"),
    "ballroom": TranslatableMessage("BooRooms", "Ballroom"),
    "attic": TranslatableMessage("BooRooms", "Attic"),
    "cellar": TranslatableMessage("BooRooms", "Cellar"),
    "bathroom": TranslatableMessage("BooRooms", "Bathroom"),
    "dining": TranslatableMessage("BooRooms", "Dining room"),
    #: The entrance hall of a house. It must differ from Ballroom.
    "hall": TranslatableMessage("BooRooms", "Hall"),
    "garden": TranslatableMessage("BooRooms", "Garden"),
    "garage": TranslatableMessage("BooRooms", "Garage"),
    #: A room with a desk. It must differ from Studio, where a painter works.
    "study": TranslatableMessage("BooRooms", "Study"),
    #: A bedroom with an ordinary double bed.
    "double": TranslatableMessage("BooRooms", "Parents’ room"),
    "child": TranslatableMessage("BooRooms", "Child’s room"),
    "playroom": TranslatableMessage("BooRooms", "Playroom"),
    #: It must differ from Parlour, which is old-fashioned.
    "living": TranslatableMessage("BooRooms", "Living room"),
    #: The room where clothes are washed.
    "laundry": TranslatableMessage("BooRooms", "Laundry"),
    #: The room, not the seat.
    "toilet": TranslatableMessage("BooRooms", "Toilet"),
    "closet": TranslatableMessage("BooRooms", "Storeroom"),
    "balcony": TranslatableMessage("BooRooms", "Balcony"),
    "classroom": TranslatableMessage("BooRooms", "Classroom"),
    "music": TranslatableMessage("BooRooms", "Music room"),
    "lab": TranslatableMessage("BooRooms", "Science lab"),
    #: A school's sports hall.
    "gym": TranslatableMessage("BooRooms", "Gym"),
    #: Where a school has lunch.
    "canteen": TranslatableMessage("BooRooms", "Canteen"),
    #: In a school, with lockers. It must differ from Hall.
    "corridor": TranslatableMessage("BooRooms", "Corridor"),
    "playground": TranslatableMessage("BooRooms", "Playground"),
    #: A picture that suits a room of any kind.
    "plain": TranslatableMessage("BooRooms", "Any room"),
}
_MANOR_ROOMS: dict[str, tuple[str, ...]] = {
    "bedroom": ("fireplace", "clock"),
    "nursery": ("mirror", "cat"),
    "library": ("fireplace", "clock", "mirror", "cat"),
    "studio": (),
    "parlour": ("clock", "mirror"),
    "kitchen": ("fireplace", "cat"),
    "workshop": ("clock", "cat"),
    "ballroom": ("fireplace", "mirror"),
}
# Default features by room picture, for a room that lists none.
ROOM_ART = {art: _MANOR_ROOMS.get(art, ()) for art in PICTURE_NAMES}

# Visible traits by portrait.
PORTRAITS: dict[str, tuple[str, ...]] = {
    "art": ("hat", "bow tie"),
    "cora": ("hat", "flower"),
    "elmer": ("spectacles", "bow tie"),
    "gwen": ("spectacles", "flower"),
    "ivan": ("hat", "spectacles"),
    "otto": ("bow tie",),
    "rose": ("flower",),
}
DEFAULT_CAST = ("art", "cora", "elmer", "gwen", "ivan")
DEFAULT_CHARACTER_NAMES = (
    #: A man in a portrait. Write all five names in your alphabet: children call them out, so they must sound unlike.
    TranslatableMessage("BooNames", "Art"),
    #: A woman.
    TranslatableMessage("BooNames", "Cora"),
    #: A man. The lesson's sentences name him: spell him alike there.
    TranslatableMessage("BooNames", "Elmer"),
    #: A woman. The lesson's sentences name her: spell her alike there.
    TranslatableMessage("BooNames", "Gwen"),
    #: A man.
    TranslatableMessage("BooNames", "Ivan"),
)

MANOR_WORDS = {
    message.template: message
    for message in (
        TranslatableMessage("BooHouseName", "Hollow Manor"),
        *(PICTURE_NAMES[art] for art in _MANOR_ROOMS),
        TranslatableMessage("BooPlaces", "Upstairs"),
        TranslatableMessage("BooPlaces", "Downstairs"),
        TranslatableMessage("BooPlaces", "West wing"),
        TranslatableMessage("BooPlaces", "East wing"),
        #: The front of the house.
        TranslatableMessage("BooPlaces", "Front"),
        #: The back of the house.
        TranslatableMessage("BooPlaces", "Back"),
        *(FEATURES[key].name for key in ("fireplace", "clock", "mirror", "cat")),
        TranslatableMessage("BooTraits", "hat"),
        TranslatableMessage("BooTraits", "bow tie"),
        #: Worn by a character.
        TranslatableMessage("BooTraits", "flower"),
    )
} | {"spectacles": TranslatableMessage("BooTraits", "glasses")}  # house files use "spectacles"
# Every word that a built-in house may use, keyed by its English text.
BUILT_IN_WORDS = MANOR_WORDS | {
    message.template: message
    for message in (
        TranslatableMessage("BooHouseName", "Pumpkin Cottage"),
        TranslatableMessage("BooHouseName", "Moonlight School"),
        TranslatableMessage("BooPlaces", "Top floor"),
        TranslatableMessage("BooPlaces", "Middle floor"),
        TranslatableMessage("BooPlaces", "Ground floor"),
        #: The head teacher's room in a school.
        TranslatableMessage("BooRooms", "Office"),
        *PICTURE_NAMES.values(),
        *(feature.name for feature in _FEATURES),
    )
}
