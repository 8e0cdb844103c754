openapi: 3.0.3
info:
  title: Ninefold
  version: 1.2.0
  description: >-
    The service of `ninefold-cli serve`. A field that is null or empty counts as missing.
    /api/solve and /api/check follow freeCodeCamp's Sudoku Solver protocol, in which a bad field
    gets status 200. They and /api/validate know only the classic 9x9, and answer another size or
    any rules with status 400.
  license:
    name: MIT
servers:
  - url: http://127.0.0.1:3000
security: []

paths:
  /api/solve:
    post:
      operationId: solve
      summary: Find a solution; any one where there are several
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/SolveRequest" }
          application/x-www-form-urlencoded:
            schema: { $ref: "#/components/schemas/SolveRequest" }
      responses:
        "200":
          description: The solution, or the first error that applies
          content:
            application/json:
              schema:
                oneOf:
                  - type: object
                    required: [solution]
                    properties:
                      solution: { $ref: "#/components/schemas/Solution" }
                  - type: object
                    required: [error]
                    properties:
                      error:
                        type: string
                        enum:
                          - Required field missing
                          - Invalid characters in puzzle
                          - Expected puzzle to be 81 characters long
                          - Puzzle cannot be solved
        default: { $ref: "#/components/responses/Refused" }

  /api/check:
    post:
      operationId: check
      summary: Say whether a digit may go in a cell, whose own content is ignored
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/CheckRequest" }
          application/x-www-form-urlencoded:
            schema: { $ref: "#/components/schemas/CheckRequest" }
      responses:
        "200":
          description: The verdict, or the first error that applies
          content:
            application/json:
              schema:
                oneOf:
                  - type: object
                    required: [valid]
                    properties:
                      valid: { type: boolean }
                      conflict:
                        description: Only where valid is false
                        type: array
                        items: { type: string, enum: [row, column, region] }
                  - type: object
                    required: [error]
                    properties:
                      error:
                        type: string
                        enum:
                          - Required field(s) missing
                          - Invalid characters in puzzle
                          - Expected puzzle to be 81 characters long
                          - Invalid coordinate
                          - Invalid value
        default: { $ref: "#/components/responses/Refused" }

  /api/validate:
    post:
      operationId: validate
      summary: Say whether a grid is complete and correct
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/ValidateRequest" }
          application/x-www-form-urlencoded:
            schema: { $ref: "#/components/schemas/ValidateRequest" }
            encoding:
              board: { contentType: application/json }
      responses:
        "200":
          description: False for a grid with a clash or a blank
          content:
            application/json:
              schema:
                type: object
                required: [valid]
                properties:
                  valid: { type: boolean }
        "400": { $ref: "#/components/responses/BadField" }
        default: { $ref: "#/components/responses/Refused" }

  /api/generate:
    post:
      operationId: generate
      summary: Make a puzzle with one solution; a minimal one, without level and clues
      requestBody:
        content:
          application/json:
            schema: { $ref: "#/components/schemas/GenerateRequest" }
          application/x-www-form-urlencoded:
            schema: { $ref: "#/components/schemas/GenerateRequest" }
      responses:
        "200":
          description: The puzzle
          content:
            application/json:
              schema:
                type: object
                required: [puzzle, solution, level, rating]
                properties:
                  puzzle:
                    type: string
                    description: >-
                      A character for each cell: 1 to 9, A to G, or a dot. A puzzle with rules is
                      its SudokuPad link, which /api/hint reads
                  solution: { type: string, pattern: "^[1-9A-G]{16,256}$" }
                  level: { $ref: "#/components/schemas/Level" }
                  rating:
                    type: number
                    nullable: true
                    description: On Sudoku Explainer's scale; null for any kind but the classic 9x9
                    example: 7.2
                  ratingIsLowerBound: { type: boolean, description: Only where it is true }
        "400": { $ref: "#/components/responses/BadField" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/Refused" }

  /api/hint:
    post:
      operationId: hint
      summary: Give the next step toward a digit
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/HintRequest" }
          application/x-www-form-urlencoded:
            schema: { $ref: "#/components/schemas/HintRequest" }
      responses:
        "200":
          description: One step, or none and a message
          content:
            application/json:
              schema:
                type: object
                required: [steps]
                properties:
                  steps:
                    type: array
                    items: { $ref: "#/components/schemas/Step" }
                  way:
                    description: That step, and those after it up to the digit
                    type: array
                    items: { $ref: "#/components/schemas/Step" }
                  message: { type: string, description: A mistake or why there is no step }
        "400": { $ref: "#/components/responses/BadField" }
        "503": { $ref: "#/components/responses/Unavailable" }
        default: { $ref: "#/components/responses/Refused" }

components:
  responses:
    BadField:
      description: A field is missing or bad, or the request is malformed
      content:
        application/json:
          schema: { $ref: "#/components/schemas/Error" }
    Unavailable:
      description: The queue is full, the time limit has passed, or the server is ending
      content:
        application/json:
          schema: { $ref: "#/components/schemas/Error" }
    Refused:
      description: >-
        400 for malformed HTTP or JSON, 413 for a body over 64 KiB, 415 for a multipart body,
        431 for headers over 8 KiB, 500 for a failure in the server
      content:
        application/json:
          schema: { $ref: "#/components/schemas/Error" }

  schemas:
    Error:
      type: object
      required: [error]
      properties:
        error: { type: string }
    Puzzle:
      type: string
      pattern: "^[1-9.]{81}$"
      example: "..9..5.1.85.4....2432......1...69.83.9.....6.62.71...9......1945....4.37.4.3..6.."
    Solution:
      type: string
      pattern: "^[1-9]{81}$"
    Level:
      type: string
      enum: [easy, medium, hard, expert, master, extreme]
    Digit:
      type: integer
      minimum: 1
      maximum: 9
    Ordinal:
      description: A row, column or digit of a board of any size
      type: integer
      minimum: 1
      maximum: 16
    Size:
      type: integer
      enum: [4, 6, 9, 12, 16]
    Rules:
      description: >-
        A windoku is made only at 9x9, and the rules from thermo on at 6x6 and 9x9, up to three
        together
      oneOf:
        - type: array
          items:
            type: string
            enum: [killer, jigsaw, diagonal, windoku, thermo, arrow, kropki, xv, whispers, renban,
                   sandwich, anti-knight]
        - { type: string, description: The same with commas between them }
    AddedRules:
      description: Those that the text of a puzzle cannot state
      oneOf:
        - type: array
          items:
            type: string
            enum: [diagonal, windoku, anti-knight, anti-king, non-consecutive, disjoint-groups]
        - { type: string, description: The same with commas between them }
    Candidates:
      type: array
      items:
        type: object
        required: [row, column, digit]
        properties:
          row: { $ref: "#/components/schemas/Ordinal" }
          column: { $ref: "#/components/schemas/Ordinal" }
          digit: { $ref: "#/components/schemas/Ordinal" }
    Step:
      type: object
      required: [technique, name, level, text, place, eliminate]
      properties:
        technique: { type: string, example: x-wing }
        name: { type: string, description: In the language of the server's locale }
        level: { $ref: "#/components/schemas/Level" }
        text: { type: string, description: In the language of the server's locale }
        place: { $ref: "#/components/schemas/Candidates" }
        eliminate: { $ref: "#/components/schemas/Candidates" }
    SolveRequest:
      type: object
      required: [puzzle]
      properties:
        puzzle: { $ref: "#/components/schemas/Puzzle" }
    CheckRequest:
      type: object
      required: [puzzle, coordinate, value]
      properties:
        puzzle: { $ref: "#/components/schemas/Puzzle" }
        coordinate: { type: string, pattern: "^[A-Ia-i][1-9]$", example: A1 }
        value:
          oneOf:
            - { $ref: "#/components/schemas/Digit" }
            - { type: string, pattern: "^[1-9]$" }
    ValidateRequest:
      description: One of the two; with both, board counts
      type: object
      properties:
        board:
          type: array
          minItems: 9
          maxItems: 9
          items:
            type: array
            minItems: 9
            maxItems: 9
            items: { type: integer, minimum: 0, maximum: 9, description: 0 is a blank }
        puzzle: { type: string, pattern: "^[0-9.]{81}$" }
    GenerateRequest:
      description: The fields technique, symmetry and count are refused
      type: object
      properties:
        level: { $ref: "#/components/schemas/Level" }
        size: { $ref: "#/components/schemas/Size" }
        rules: { $ref: "#/components/schemas/Rules" }
        clues: { type: integer, minimum: 0, maximum: 256, description: 17 to 81 for the classic 9x9 }
        seed:
          description: Below 2^64; as text from 2^63 on
          oneOf:
            - { type: integer, format: int64, minimum: 0 }
            - { type: string, pattern: "^[0-9]+$" }
    HintRequest:
      description: The fields technique and all are refused
      type: object
      required: [puzzle]
      properties:
        puzzle:
          type: string
          description: One puzzle or position, in any format that the command line reads
        rules: { $ref: "#/components/schemas/AddedRules" }
        size: { type: integer, description: "If it is given, the puzzle must have it" }
