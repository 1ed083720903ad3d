Feature: Evil Stevie's Pirate Game: a referee who skips steps, and gives results in one line

  Background:
    Given a game of Evil Stevie's Pirate Game
    When Anne starts with the brig
    And Marie starts with the cutter

  Scenario: A voyage in three lines
    When Anne loots a Class 2 merchant of cargo worth 300 gold, catching up
    And Anne loses 4 seamen
    And Anne hires 2 seamen at 5 gold each, catching up
    Then Anne is in port
    And Anne has 290 gold
    And Anne owes 66 gold in wages
    When Anne sights a Class 1 merchant, catching up
    Then Anne has 224 gold
    And Anne has 13 seamen

  Scenario: A crew that cannot be paid is never lost by assumption
    When Anne puts in at a friendly port, catching up
    And Anne sights a Class 1 merchant, catching up
    Then the move is refused
    And Anne has 15 seamen

  Scenario: A line that is said twice costs no voyage
    When Anne puts in at a friendly port, catching up
    And Anne puts in at a friendly port, catching up
    Then the move is refused
    And Anne has Reputation -1

  Scenario: A beaten ship is looted before port
    When Anne attacks a Class 2 merchant, catching up
    And the referee draws coin worth 100 gold for Anne
    And Anne wins the battle
    And Anne pays the crew 6 gold each, catching up
    Then Anne has 10 gold

  Scenario: Loot that is sold shows a prize
    When Anne sells the loot for 200 gold, catching up
    And Anne pays the crew 45 gold
    Then the move is refused
    When Anne pays the crew 90 gold
    Then Anne has 110 gold
    And Anne has Reputation 0

  Scenario: Chests with no price until they are sold
    When Anne captures a Class 2 merchant, catching up
    And Anne loads 3 chests
    And Anne loads 2 chests
    Then Anne has 5 chests
    When Anne sells the loot for 450 gold, catching up
    And Anne repairs the hull for 9 gold, catching up
    And Anne holds a debauch
    Then Anne has 341 gold
    And Anne has Reputation 1

  Scenario: A rival's ship, with no word of the fight
    When Anne takes the ship of Marie, catching up
    Then prize 1 of Anne has 1 cannon
    And Anne has taken 1 prize

  Scenario: A Navy ship is sunk, and the rigging is paid for
    When Anne sinks a Class 3 Navy ship, catching up
    And Anne is dismasted
    And Anne takes 1 hit to the steering
    And Anne gains 100 gold
    And Anne repairs everything, catching up
    Then the deed of Anne counts as Class 3
    And Anne has 70 gold

  Scenario: A Class that was never given is asked for
    When Anne keeps the ship, catching up
    Given the enemy of Anne is of Class 3
    Then prize 1 of Anne is of Class 3

  Scenario: Specials by what they are, and a costume that is entered late
    When Marie signs on a loyal gunner
    And the Head Referee gives Marie 1 draw for the costume, catching up
    And Marie draws the Fearsome Reputation card
    And Marie captures a Class 1 merchant, catching up
    And the Polish Gunner of Marie attacks with a cannon
    And Marie puts the Completely Loyal Henchman in charge of the prize
    And Marie sends the prize off on its own
    And Marie sells the prize to Anne for 50 gold, catching up
    Then the roll of Marie is at 1
    And Marie has 50 gold
    And Anne has 1 prize in tow

  Scenario: Catching up waives no rule
    When Anne puts in at a Spanish port, catching up
    Then the move is refused under stevie.ports.hostile
    When Anne puts to sea
    And Anne fires 2 seamen, catching up
    Then the move is refused under stevie.wages.pay-before-firing

  Scenario: The prizes are counted only on coming home
    When Anne puts in at a friendly port with 2 prizes, catching up
    Then Anne owes 150 gold in wages
    And Anne has Reputation 0
    And Anne has the biggest ship

  Scenario: The speeds of a chase are asked for
    When Anne sights a Class 1 merchant, catching up
    And Anne gives chase
    And Anne gives chase at speed 12 against 8
    And Anne rolls 6
    Then Anne is in battle

  Scenario: Talking a port round shows that it is neutral
    When Anne puts to sea
    And Anne talks the port round, catching up
    Then Anne is in port

  Scenario: Names, the wind and the end are only recorded
    Given Anne names her ship the Sea Wasp
    And the wind is from the west
    And the game is over
    Then Anne names the ship the Sea Wasp
    And the wind is from the west

  Scenario: Two take a ship together, and one sells a part of the loot
    When Anne and Marie capture a Class 2 merchant, catching up
    And Anne loads 5 chests
    And Anne sells 2 chests of loot for 80 gold, catching up
    Then Anne has 3 chests
    And Anne has 80 gold
    And Marie has taken 1 prize

  Scenario: One gets away, and then gives in
    When Anne attacks Marie, catching up
    And Marie gets away
    Then Anne is at sea
    When Marie surrenders to Anne, catching up
    And Anne plunders Marie
    Then Anne has taken 1 prize

  Scenario: An island is stormed
    Given an Old Salt costs 3 points
    When Anne signs on an Old Salt
    Then Anne has 7 bonus points
    When Anne attacks an island, catching up
    And Anne loots coin worth 300 gold, catching up
    Then Anne has 300 gold
    And Anne has taken 0 prizes

  Scenario: Bargains, with both sides in one line
    Given Anne has 2 cannon
    And Anne has 1 map piece
    And Marie has 200 gold
    When Anne loots 4 barrels of cargo worth 80 gold, catching up
    Given the enemy of Anne is of Class 1
    When Anne sells 1 cannon to Marie for 30 gold
    And Anne sells 1 map piece to Marie for 20 gold
    And Anne sells the loot to Marie for 70 gold
    Then Anne has 120 gold
    And Marie has 2 cannon
    And Marie has 1 map piece
    And Marie holds slips worth 80 gold

  Scenario: Prices by the piece, and interest
    Given a pair of muskets costs 1 point
    And Anne has 100 gold
    When Anne buys 4 muskets with points
    And Anne puts in at a friendly port, catching up
    And Anne sells 3 muskets at 8 gold each
    And Anne buys 2 spears at 2 gold each
    And Anne banks 100 gold
    And Anne withdraws 100 gold, with 15 gold interest
    Then Anne has 135 gold
    And Anne has 1 musket
    And Anne has 0 gold banked

  Scenario: Each special is found by his ability
    Given special 2 of Marie is a Dutch Helmsman
    And special 3 of Marie is a Scottish Engineer
    And special 4 of Marie is a Completely Loyal Henchman
    When the Dutch Helmsman of Marie takes the helm
    And the Scottish Engineer of Marie goes to damage control
    Then Marie moves 2 inches more
    And Marie has a repair party of 6
    When Marie leaves the Completely Loyal Henchman in charge of an island base
    And the base of Marie rebels
    Then the move is refused under stevie.crew.henchman-base
    When Marie loses the Dutch Helmsman to a hit
    Then the move is refused under stevie.crew.specials-hit-last
    When Marie gives the Scottish Engineer to Anne
    Then special 1 of Anne is a Scottish Engineer
    When Anne puts in at a friendly port, catching up
    And Anne pays the crew, catching up
    And Anne fires the Scottish Engineer
    Then Anne does not have special 1 aboard

  Scenario: A merchant's guns are asked for when she is sunk
    When Anne sinks a Class 4 merchant, catching up
    And Anne sinks a Class 4 ship with 2 guns
    Then the deed of Anne counts as Class 2
