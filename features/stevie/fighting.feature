Feature: Evil Stevie's Pirate Game: abilities in a fight

  Background:
    Given a game of Evil Stevie's Pirate Game
    When Anne joins the campaign
    And Marie joins the campaign
    Given Anne is at sea
    And Marie is at sea
    And Anne sails a Class 2 ship
    And Marie sails a Class 2 ship
    And Anne has 10 seamen

  @stevie.crew.specials-hit-last
  Rule: A hit falls on a special crewman only when no ordinary seaman is left.

    Scenario: Four fall at once
      When Anne loses 4 seamen
      Then Anne has 6 seamen
      When Anne loses 7 seamen
      Then the move is refused

    Scenario: The last seaman goes first
      Given Anne has 1 seaman
      And special 1 of Anne is a Polish Gunner
      When Anne loses special 1 to a hit
      Then the move is refused under stevie.crew.specials-hit-last
      When Anne loses a seaman to a hit
      And Anne loses special 1 to a hit
      Then Anne does not have special 1 aboard

  @stevie.captain.cannon-bonus
  Rule: A Captain fires a cannon at +[1].

    Scenario: The captain lays the gun
      When the captain of Anne attacks with a cannon
      Then the roll of Anne is at 1

  @stevie.captain.weapon-bonus
  Rule: A Captain uses any weapon but a cannon at +[2].

    Scenario: The captain's pistol, and a seaman's
      When the captain of Anne attacks with a pistol
      Then the roll of Anne is at 2
      When a seaman of Anne attacks with a pistol
      Then the roll of Anne is at 0

  @stevie.captain.nationality-stacks
  Rule: The weapon bonus of a Captain's nationality is added to his own.

    Scenario: A Polish captain at the gun
      Given the captain of Anne is a Polish Gunner
      When the captain of Anne attacks with a cannon
      Then the roll of Anne is at 2

  @stevie.captain.french-captain
  Rule: A French Captain's cutlass is at +4.

    Scenario: Two and two
      Given the captain of Anne is a French Swashbuckler
      When the captain of Anne attacks with a cutlass
      Then the roll of Anne is at 4

  @stevie.crew.french-cutlass
  Rule: A French Swashbuckler uses a cutlass at +[2].

    Scenario: The cutlass alone
      Given special 1 of Anne is a French Swashbuckler
      When special 1 of Anne attacks with a cutlass
      Then the roll of Anne is at 2
      When special 1 of Anne attacks with a pistol
      Then the roll of Anne is at 0

  @stevie.crew.french-parry
  Rule: A sword is at -[2] against a French Swashbuckler.

    Scenario: He parries a sword but no axe
      Given special 1 of Marie is a French Swashbuckler
      When a seaman of Anne attacks special 1 of Marie with a sword
      Then the roll of Anne is at -2
      When a seaman of Anne attacks special 1 of Marie with a two-handed axe
      Then the roll of Anne is at 0

  @stevie.crew.polish-gunner
  Rule: The cannon that a Polish Gunner serves is at +[1].

    Scenario: His own gun only
      Given special 1 of Anne is a Polish Gunner
      When special 1 of Anne attacks with a cannon
      Then the roll of Anne is at 1
      When a seaman of Anne attacks with a cannon
      Then the roll of Anne is at 0

  @stevie.crew.german-axe
  Rule: A German Mercenary uses a halberd or a two-handed axe at +[2].

    Scenario: Axe and halberd
      Given special 1 of Anne is a German Mercenary
      When special 1 of Anne attacks with a two-handed axe
      Then the roll of Anne is at 2
      When special 1 of Anne attacks with a halberd
      Then the roll of Anne is at 2

  @stevie.crew.german-parry
  Rule: A sword or an axe is at -[2] against a German Mercenary.

    Scenario: He parries an axe but no spear
      Given special 1 of Marie is a German Mercenary
      When a seaman of Anne attacks special 1 of Marie with a two-handed axe
      Then the roll of Anne is at -2
      When a seaman of Anne attacks special 1 of Marie with a spear
      Then the roll of Anne is at 0

  @stevie.crew.dutch-helmsman
  Rule: A ship moves [2] inches more in a turn that a Dutch Helmsman spends only on steering.

    Scenario: Until he draws his cutlass
      Given special 1 of Anne is a Dutch Helmsman
      When special 1 of Anne takes the helm
      Then Anne moves 2 inches more
      When special 1 of Anne attacks with a cutlass
      Then Anne moves 0 inches more

    Scenario: Or until he is killed
      Given Anne has 0 seamen
      And special 1 of Anne is a Dutch Helmsman
      When special 1 of Anne takes the helm
      And Anne loses special 1 to a hit
      Then Anne moves 0 inches more

  @stevie.crew.dutch-no-initiative
  Rule: A Dutch Helmsman does nothing for initiative.

    Scenario: Faster but no sooner
      Given special 1 of Anne is a Dutch Helmsman
      When special 1 of Anne takes the helm
      And Anne tries for the initiative
      Then the roll of Anne is at 0

  @stevie.crew.american-rifleman
  Rule: An American Rifleman fires a musket at +[2].

    Scenario: A rifle
      Given special 1 of Anne is an American Rifleman
      When special 1 of Anne attacks with a musket
      Then the roll of Anne is at 2

  @stevie.crew.scottish-engineer
  Rule: At damage control a Scottish Engineer counts as [6] men, and so always succeeds alone.

    Scenario: A party of one
      Given special 1 of Anne is a Scottish Engineer
      When special 1 of Anne goes to damage control
      Then Anne has a repair party of 6
      When a seaman of Anne goes to damage control
      Then Anne has a repair party of 1

  @stevie.crew.indian-archer
  Rule: An Indian Archer shoots a bow at +[1].

    Scenario: An arrow
      Given special 1 of Anne is an Indian Archer
      When special 1 of Anne attacks with a bow
      Then the roll of Anne is at 1

  @stevie.crew.bow-users
  Rule: Only an Indian Archer or an Islander can use a bow.

    Scenario: Not even the captain
      When the captain of Anne attacks with a bow
      Then the move is refused under stevie.crew.bow-users

  @stevie.crew.islander-spear
  Rule: An Islander uses a spear at +[1].

    Scenario: A spear
      Given special 1 of Anne is an Islander
      When special 1 of Anne attacks with a spear
      Then the roll of Anne is at 1

  @stevie.crew.bow-as-musket
  Rule: An Islander's bow follows the rules for a musket.

    Scenario: With no bonus
      Given special 1 of Anne is an Islander
      When special 1 of Anne attacks with a bow
      Then the attack of Anne counts as a musket
      And the roll of Anne is at 0

  @stevie.crew.native-swimming
  Rule: A native swims [4] inches in a turn. Other pirates hardly swim at all.

    Scenario: Four inches and not five
      Given special 1 of Anne is an Islander
      When special 1 of Anne swims 4 inches
      Then the move is allowed
      When special 1 of Anne swims 5 inches
      Then the move is refused under stevie.crew.native-swimming

    Scenario: No distance is given for the others
      When a seaman of Anne swims 1 inch
      Then the text is silent

  @stevie.crew.native-keeps-weapons
  Rule: A native who goes overboard holds on to his weapons.

    Scenario: Only the seaman drops his
      Given special 1 of Anne is an Islander
      And Anne has 11 pistols
      When special 1 of Anne falls overboard
      Then Anne has 11 pistols
      When a seaman of Anne falls overboard
      Then Anne has 10 pistols

  @stevie.crew.native-climbs-back
  Rule: A native who goes overboard gets back aboard without a roll.

    Scenario: Straight back
      Given special 1 of Anne is an Islander
      When special 1 of Anne falls overboard
      Then Anne does not have special 1 in the water

  @stevie.captain.expert-initiative
  Rule: An Expert Captain has +[1] for initiative.

    Scenario: An expert's initiative
      Given the captain of Anne is an Expert Captain
      When Anne tries for the initiative
      Then the roll of Anne is at 1
