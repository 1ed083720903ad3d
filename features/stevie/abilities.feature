Feature: Evil Stevie's Pirate Game: abilities outside a fight

  Background:
    Given a game of Evil Stevie's Pirate Game
    When Anne joins the campaign
    And Marie joins the campaign
    Given Anne is at sea
    And Marie is at sea
    And Anne sails a Class 2 ship
    And Marie sails a Class 2 ship
    And Anne has 10 seamen

  @stevie.captain.navigator
  Rule: Every Captain is a Navigator, at no cost.

    Scenario: The captain reads a map
      Given Anne has 2 map pieces
      When the captain of Anne reads the treasure map
      Then the move is allowed

  @stevie.crew.navigator-charts
  Rule: A Navigator can read a map and note where an island lies.

    Scenario: A seaman cannot
      Given Anne has 2 map pieces
      And special 1 of Anne is a Navigator
      When special 1 of Anne reads the treasure map
      Then the move is allowed
      When a seaman of Anne reads the treasure map
      Then the move is refused under stevie.crew.navigator-charts

  @stevie.crew.never-lost
  Rule: A Navigator never gets lost.

    Scenario: A prize under a Navigator
      Given special 1 of Anne is a Navigator
      When Anne sights a Class 2 merchant
      And the victim gives in to Anne
      And Anne keeps the ship under special 1
      And the prize of Anne gets lost
      Then the move is refused under stevie.crew.never-lost

    Scenario: A prize under a seaman
      When Anne sights a Class 2 merchant
      And the victim gives in to Anne
      And Anne keeps the ship under a seaman
      And the prize of Anne gets lost
      Then the move is allowed

  @stevie.crew.british-deserter
  Rule: Through a British Deserter the referee may pass on news of the Navy's ships and bases.

    Scenario: News of the Navy
      Given special 1 of Anne is a British Deserter
      When the referee tips Anne off about the Navy
      Then the move is allowed
      When the referee tips Marie off about the Navy
      Then the move is refused under stevie.crew.british-deserter

  @stevie.crew.spanish-deserter
  Rule: Through a Spanish Deserter the referee may pass on news of the treasure ships and who commands them.

    Scenario: News of the fleet
      Given special 1 of Anne is a Spanish Deserter
      When the referee tips Anne off about the treasure fleet
      Then the move is allowed
      When the referee tips Marie off about the treasure fleet
      Then the move is refused under stevie.crew.spanish-deserter

  @stevie.crew.islander-salvage
  Rule: With an Islander, a crew may try by roleplay to raise sunken treasure or save a man from the sea.

    Scenario: A dive and a rescue
      Given special 1 of Anne is an Islander
      When the Islander of Anne brings up 30 gold
      Then Anne has 30 gold
      When a seaman of Anne falls overboard
      And the Islander of Anne rescues a seaman
      Then Anne does not have a seaman in the water

    Scenario: No Islander
      When the Islander of Anne brings up 30 gold
      Then the move is refused under stevie.crew.islander-salvage

  @stevie.crew.henchman-prize
  Rule: A player goes on controlling a prize, wherever it sails, if a Completely Loyal Henchman commands it.

    Scenario: A henchman's command
      Given special 1 of Anne is a Completely Loyal Henchman
      When Anne sights a Class 2 merchant
      And the victim gives in to Anne
      And Anne keeps the ship under special 1
      And Anne sends the prize off on its own
      Then the move is allowed

    Scenario: Anybody else's command
      When Anne sights a Class 2 merchant
      And the victim gives in to Anne
      And Anne keeps the ship under a seaman
      And Anne sends the prize off on its own
      Then the move is refused under stevie.crew.henchman-prize

    Scenario: Each prize has her own master
      Given special 1 of Anne is a Completely Loyal Henchman
      When Anne captures a Class 1 merchant
      And Anne keeps the ship
      And Anne puts special 1 in charge of the prize
      And Anne captures a Class 2 merchant
      And Anne keeps the ship under special 1
      Then the move is refused
      When Anne keeps the ship under a seaman
      And Anne sends prize 2 off on its own
      Then the move is refused under stevie.crew.henchman-prize
      When Anne puts a seaman in charge of prize 1
      And Anne puts special 1 in charge of prize 2
      And Anne sends prize 2 off on its own
      And Anne gives up prize 1
      And Anne gives up the prize
      Then Anne has 0 prizes in tow

  @stevie.crew.henchman-base
  Rule: An island base that a Completely Loyal Henchman commands neither rebels nor steals.

    Scenario: A loyal base
      Given special 1 of Anne is a Completely Loyal Henchman
      When Anne leaves special 1 in charge of an island base
      And the base of Anne rebels
      Then the move is refused under stevie.crew.henchman-base

    Scenario: Any other base
      When Anne leaves a seaman in charge of an island base
      And the base of Anne rebels
      Then the move is allowed

  @stevie.crew.old-salt
  Rule: A player with an Old Salt may ask how the wind will next change, but is not told when.

    Scenario: Asking about the wind
      Given special 1 of Anne is an Old Salt
      When Anne asks the Old Salt about the wind
      Then the move is allowed
      When Marie asks the Old Salt about the wind
      Then the move is refused under stevie.crew.old-salt
