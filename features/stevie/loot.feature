Feature: Evil Stevie's Pirate Game: loot

  Background:
    Given a game of Evil Stevie's Pirate Game
    When Anne joins the campaign
    And Marie joins the campaign
    Given Anne is at sea
    And Marie is at sea
    And Anne sails a Class 2 ship
    And Marie sails a Class 2 ship
    And Anne has 10 seamen
    When Anne sights a Class 2 merchant
    And the referee draws cargo worth 40 gold for Anne

  @stevie.loot.cargo-slips
  Rule: A cargo ship normally has [1] cargo slip for each step of her Class.

    Scenario: Two for a Class 2
      When the referee draws cargo worth 90 gold for Anne
      Then the move is allowed
      When the referee draws cargo worth 10 gold for Anne
      Then the move is refused under stevie.loot.cargo-slips

    Scenario: The referee may draw more than is normal
      When the referee draws cargo worth 90 gold for Anne
      And the referee draws extra cargo worth 10 gold for Anne
      And the victim gives in to Anne
      And Anne loots the ship
      Then Anne holds slips worth 140 gold

  @stevie.loot.hidden-cargo
  Rule: A player does not see the slips until the ship is taken.

    Scenario: Not before she strikes
      When Anne looks at the cargo
      Then the move is refused under stevie.loot.hidden-cargo
      When the victim gives in to Anne
      And Anne looks at the cargo
      Then the move is allowed

  @stevie.loot.glimpse
  Rule: The referee may let a pirate who comes close see something of the cargo.

    Scenario: Close enough to smell it
      When the referee lets Anne glimpse the cargo
      And Anne looks at the cargo
      Then the move is allowed

  @stevie.loot.hand-over
  Rule: When a prize is taken, the Combat Referee hands over her loot.

    Scenario: The hatches come off
      When the victim gives in to Anne
      And Anne loots the ship, with room for 4 chests
      Then Anne has 1 chest
      And Anne has taken 1 prize

    Scenario: A ship that is captured counts once, whatever is then done with her
      When the victim gives in to Anne
      And Anne claims the prize
      Then Anne has taken 1 prize
      When Anne loots the ship
      And Anne loots the ship
      Then the move is refused
      When Anne keeps the ship
      Then Anne has taken 1 prize
      And Anne has 1 prize in tow

  @stevie.loot.stowage
  Rule: Loot that does not fit aboard the captor's ship is left behind, unless the prize is kept too.

    Scenario: Room for one of two
      When the referee draws cargo worth 90 gold for Anne
      And the victim gives in to Anne
      And Anne loots the ship, with room for 1 chest
      Then Anne has 1 chest

    Scenario: The prize carries it all
      When the referee draws cargo worth 90 gold for Anne
      And the victim gives in to Anne
      And Anne keeps the ship under a seaman
      Then Anne has 2 chests

    Scenario: What did not fit is still aboard if she is kept after all
      When the referee draws 6 barrels of cargo at 10 gold each for Anne
      And the victim gives in to Anne
      And Anne loots the ship, with room for 4 chests
      And Anne keeps the ship under a seaman
      Then Anne has 7 chests

    Scenario: Coin needs room too
      When the referee draws coin worth 25 gold for Anne
      And the victim gives in to Anne
      And Anne loots the ship, with room for 0 chests
      Then Anne has 0 gold

    Scenario: Room for the coin alone
      When the referee draws coin worth 25 gold for Anne
      And the victim gives in to Anne
      And Anne loots the ship, with room for 1 chest
      Then Anne has 25 gold
      And Anne has 0 chests

  @stevie.loot.cattle
  Rule: Some cargoes, such as cattle, cannot leave their ship. They are had only by keeping her.

    Scenario: The beef is left
      When the referee draws cattle worth 60 gold for Anne
      And the victim gives in to Anne
      And Anne loots the ship, with room for 4 chests
      Then Anne holds slips worth 40 gold

    Scenario: The beef comes with the ship
      When the referee draws cattle worth 60 gold for Anne
      And the victim gives in to Anne
      And Anne keeps the ship under a seaman
      Then Anne holds slips worth 100 gold

    Scenario: The beef goes with the prize that carries it
      When the referee draws cattle worth 60 gold for Anne
      And the victim gives in to Anne
      And Anne keeps the ship under a seaman
      And Anne captures a Class 1 merchant
      And Anne keeps the ship
      And prize 2 of Anne gets lost
      Then Anne holds slips worth 100 gold
      When Anne gives the prize to Marie
      Then Anne holds slips worth 40 gold
      And Marie holds slips worth 60 gold

  @stevie.loot.slips-to-captor
  Rule: The captor gets the slips for the cargo. Coin and jewels are handed over as they are.

    Scenario: A slip and a purse
      When the referee draws coin worth 25 gold for Anne
      And the victim gives in to Anne
      And Anne loots the ship, with room for 4 chests
      Then Anne holds slips worth 40 gold
      And Anne has 25 gold

  @stevie.loot.trade
  Rule: Loot may be traded to other pirates, or to characters whom the referee plays.

    Scenario: To a pirate, and on to a stranger
      When the victim gives in to Anne
      And Anne loots the ship, with room for 4 chests
      And Anne trades the slip worth 40 gold to Marie
      Then Marie holds slips worth 40 gold
      And Marie has 1 chest
      And Anne has 0 chests
      When Marie trades the slip worth 40 gold to an NPC
      Then Marie holds slips worth 0 gold

    Scenario: Two barrels of six, and then all the rest
      When the referee draws 6 barrels of cargo worth 60 gold for Anne
      And the victim gives in to Anne
      And Anne loots the ship
      And Anne trades 2 barrels of the slip worth 60 gold to Marie
      Then Marie holds slips worth 20 gold
      And Anne has 5 chests
      When Anne gives all the loot to Marie
      Then Marie holds slips worth 100 gold
      And Marie has 7 chests

  @stevie.loot.sell
  Rule: Loot is sold to the Sutler in port, for its slips and as many chests and barrels.

    Scenario: Only in port
      When the victim gives in to Anne
      And Anne loots the ship, with room for 4 chests
      And Anne sells the loot
      Then the move is refused
      When Anne puts in at a friendly port
      And Anne sells the loot
      Then Anne has 40 gold
      And Anne has 0 chests
      And Anne holds slips worth 0 gold

    Scenario: One slip, and the rest at the Sutler's own figure
      When the referee draws cargo worth 90 gold for Anne
      And the victim gives in to Anne
      And Anne loots the ship
      And Anne puts in at a friendly port
      And Anne sells the slip worth 40 gold
      Then Anne has 40 gold
      When Anne sells the loot for 75 gold
      Then Anne has 115 gold

    Scenario: Some barrels, whose price names their slip
      When the referee draws 3 barrels of cargo worth 45 gold for Anne
      And the victim gives in to Anne
      And Anne loots the ship
      And Anne puts in at a friendly port
      And Anne sells 3 chests of loot for 45 gold
      Then Anne holds slips worth 40 gold
      And Anne has 1 chest

  @stevie.loot.short-of-chests
  Rule: A seller with fewer chests than slips is taken to have kept the dearest goods and left the rest.

    Scenario: Silk before molasses
      When the referee draws cargo worth 90 gold for Anne
      And the victim gives in to Anne
      And Anne loots the ship, with room for 1 chest
      And Anne puts in at a friendly port
      And Anne sells the loot
      Then Anne has 90 gold

    Scenario: Six barrels, with room for four
      When Anne sights a Class 1 merchant
      And the referee draws 6 barrels of cargo worth 60 gold for Anne
      And the victim gives in to Anne
      And Anne loots the ship, with room for 4 chests
      And Anne puts in at a friendly port
      And Anne sells the loot
      Then Anne has 40 gold

    Scenario: It is the dearest barrel that is kept, and not the dearest slip
      When the referee draws 6 barrels of cargo worth 60 gold for Anne
      And the victim gives in to Anne
      And Anne loots the ship, with room for 3 chests
      And Anne puts in at a friendly port
      And Anne sells the loot
      Then Anne has 60 gold
